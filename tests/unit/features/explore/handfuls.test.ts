import { expect, test } from 'vitest';
import handfuls from '../../../../src/features/explore/model/investigations/handfuls.ts';
import { range } from '../../../../src/shared/lists.ts';
import { sow } from '../sets/plain-oware.ts';

const [far, near] = handfuls.hunts();

test('the handfuls go up in elevens, as far as 48', () => {
  const ids = ({ shelves }) => shelves[0].finds.map(({ id }) => Number(id));
  expect(ids(far)).toEqual([4, 15, 26, 37, 48]);
  expect(ids(near)).toEqual([8, 19, 30, 41]);
});

test.each([far, near])('in $id, a handful is a find just when it ends at the star', (hunt) => {
  for (const seeds of range(1, 48)) {
    const { board, starred } = hunt.scene([seeds]).board;
    const { last, made } = sow(board, 5);
    const { find, show } = hunt.offer([seeds]);
    const shown = show.at(-1).scene.board;
    expect(find).toBe(last === starred[0] ? String(seeds) : undefined);
    expect([shown.tags[last], shown.board.houses[last]]).toEqual([seeds, made]);
  }
});

test('a handful stays between 1 and 48', () => {
  expect(far.tap([10], '-10').id).toBe('handfuls-too-few');
  expect(far.tap([39], '+10').id).toBe('handfuls-too-many');
  expect(far.tap([47], 5)).toEqual([48]);
  expect(far.tap([4], 9).id).toBe('handfuls-other-house');
});
