import { expect, test } from 'vitest';
import equalHouses from '../../../../src/features/explore/model/investigations/equal-houses/index.ts';
import { itemAt, range } from '../../../../src/shared/lists.ts';

const hunts = equalHouses.hunts();

test('the ways are the factors of each heap', () => {
  const shelves = hunts.map((hunt) =>
    hunt.shelves.map(({ finds }) => finds.map(({ id }) => id).join(' ')),
  );
  expect(shelves).toEqual([
    ['1x12 12x1', '2x6 6x2', '3x4 4x3'],
    ['1x7 7x1', '1x8 2x4 4x2 8x1', '1x9 3x3 9x1', '1x11 11x1'],
  ]);
});

test('a deal is a find just when the times tables have it, and it loses no seed', () => {
  for (const seeds of [7, 8, 9, 11, 12]) {
    for (const houses of range(0, 12)) {
      const { find, show } = itemAt(hunts, seeds === 12 ? 0 : 1).offer([seeds, houses]);
      const each = range(1, 12).find((share) => share * houses === seeds);
      expect(find).toBe(each && `${houses}x${each}`);
      for (const frame of show) {
        const holders = 'say' in frame ? frame.scene?.apparatus?.holders : undefined;
        if (holders) expect(holders.reduce((all, holder) => all + holder.seeds, 0)).toBe(seeds);
      }
    }
  }
});

test('the teacher is told the primes up to 20', () => {
  expect(itemAt(equalHouses.halfPage().asks, -1).values?.primes).toBe('2, 3, 5, 7, 11, 13, 17, 19');
});
