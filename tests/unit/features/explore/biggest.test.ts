import { expect, test } from 'vitest';
import biggest from '../../../../src/features/explore/model/investigations/biggest.ts';
import { ascending, range } from '../../../../src/shared/lists.ts';
import { sow } from '../sets/plain-oware.ts';

const [captures, tries] = biggest.hunts();
const findsIn = ({ shelves }) => shelves.flatMap(({ finds }) => finds);
/** Every far row of 0 to 3 seeds in a house. With more, a house is as safe as with 3. */
const ROWS = range(0, 4 ** 6 - 1).map((row) => [...row.toString(4).padStart(6, '0')].map(Number));

function plainMove(row, from = 5, seeds = 6) {
  const houses = [...Array(6).fill(0).with(from, seeds), ...row.toReversed()];
  return sow({ houses, stores: { south: 0, north: 0 } }, from);
}

test('no handful, on any far row, captures a size that the tray lacks', () => {
  const sizes = new Set();
  // From A, these end in each far house on each of three laps. A fourth would pass 3 seeds.
  const handfuls = [0, 11, 22].flatMap((laps) => range(laps + 6, laps + 11));
  for (const seeds of handfuls)
    for (const row of ROWS) sizes.add(plainMove(row, 0, seeds).captured);
  expect(ascending([...sizes])).toEqual([0, ...range(2, 15)]);
  expect(findsIn(captures).map(({ id }) => Number(id))).toEqual(range(2, 15));
});

test('a row is kept under what it captures', () => {
  for (const row of ROWS.filter((_, at) => at % 7 === 0)) {
    expect(Number(captures.offer(row).find ?? 0)).toBe(plainMove(row).captured);
  }
});

test('the move is shown seed by seed and house by house, and ends with the capture in the hand', () => {
  const { show } = captures.offer([2, 1, 2, 0, 0, 0]);
  expect(show.map(({ count }) => count)).toEqual([1, 2, 3, 4, 5, 6, 3, 5, 8, undefined]);
  expect(show.at(-1).scene.board.hand).toBe(8);
});

test('each row that looks better than 15 is a grand slam', () => {
  expect(findsIn(tries).map(({ id }) => id)).toEqual(['16', '17', '18']);
  for (const row of [
    [2, 2, 2, 2, 1, 1],
    [1, 2, 2, 2, 2, 2],
    [2, 2, 2, 2, 2, 2],
  ]) {
    expect(plainMove(row).slam).toBe(true);
    expect(tries.offer(row).show.at(-1).say.id).toBe('biggest-hoped');
    expect(captures.offer(row).find).toBeUndefined();
  }
});

test('the reply about more seeds shows a capture of 15 after a lap', () => {
  const [{ say, scene }] = biggest.why().wrongs[0].show;
  expect(say.values).toEqual({ seeds: 17, most: 15 });
  expect(scene.sentence).toBe('3 + 3 + 3 + 3 + 3 = 15');
});
