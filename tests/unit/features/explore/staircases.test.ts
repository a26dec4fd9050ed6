import { expect, it } from 'vitest';
import staircases from '../../../../src/features/explore/model/investigations/staircases/index.ts';

const [stairs, rectangles] = staircases.hunts();

it('lists the triangular numbers', () => {
  expect(stairs.shelves[0].finds.map(({ text }) => Number(text))).toEqual(
    [1, 2, 3, 4, 5, 6].map((steps) => (steps * (steps + 1)) / 2),
  );
  expect(staircases.reason().at(-1).scene.sentence).toBe('110 = 55 + 55');
});

it.each([
  [[1, 2, 3, 0, 0, 0], '3'],
  [[0, 0, 1, 2, 0, 0], '2'],
  [[0, 4, 3, 2, 1, 0], '4'],
])('takes the stairs %j', (columns, find) => {
  expect(stairs.offer([0, ...columns]).find).toBe(find);
});

it.each([
  [[1, 2, 4, 0, 0, 0], 3, 3],
  [[1, 0, 2, 0, 0, 0], 2, 2],
  [[0, 2, 3, 0, 0, 0], 2, 1],
])('rings the first step of %j that is out', (columns, ringed, needs) => {
  const { find, show } = stairs.offer([0, ...columns]);
  expect(find).toBeUndefined();
  expect(show).toMatchObject([
    { say: { values: { needs } }, scene: { apparatus: { ringed: [ringed] } } },
  ]);
});

it('takes a rectangle only when it is level and has the whole second staircase', () => {
  const offered = (...bench) => rectangles.offer(bench).find;
  expect(offered(0, 4, 4, 4)).toBe('3');
  expect(offered(3, 3, 3, 3)).toBeUndefined();
  expect(offered(0, 5, 4, 3)).toBeUndefined();
});
