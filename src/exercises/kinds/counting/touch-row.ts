import { range, sum } from '../../../shared/lists.ts';
import type { Kind } from '../../model/kind.ts';
import { firstFound, within } from '../../model/positions.ts';
import { touchAll } from './parts/touch-all.ts';

const ranges = {
  1: { houses: [3, 3], seeds: [4, 10] },
  2: { houses: [6, 6], seeds: [10, 15] },
  3: { houses: [6, 6], seeds: [15, 20] },
} as const satisfies Kind['ranges'];

/** Count on from house to house by touching their seeds. */
export default {
  id: 'touch-row',
  editions: { 2: 'counting' },
  ranges,
  byHand: true,
  generate(random, level) {
    const [houses] = ranges[level].houses;
    const seeds = within(random, ranges[level].seeds);
    const row = firstFound(() => {
      const held = range(1, houses).map(() => within(random, [1, 4]));
      return sum(held) === seeds && held;
    });
    return {
      numbers: { houses, seeds },
      ...touchAll(row.map((held) => ({ is: 'house', to: 'touch', seeds: held }))),
    };
  },
} satisfies Kind;
