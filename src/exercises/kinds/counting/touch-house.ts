import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';
import { touchAll } from './parts/touch-all.ts';

const ranges = {
  1: { seeds: [2, 6] },
  2: { seeds: [7, 12] },
  3: { seeds: [13, 20] },
} as const satisfies Kind['ranges'];

/** Count one house by touching its seeds. */
export default {
  id: 'touch-house',
  editions: { 2: 'counting' },
  ranges,
  byHand: true,
  generate(random, level) {
    const seeds = within(random, ranges[level].seeds);
    // Beyond a dice face, a round house has no room for a finger on each seed.
    return {
      numbers: { seeds },
      ...touchAll([{ is: seeds > 6 ? 'heap' : 'house', to: 'touch', seeds }]),
    };
  },
} satisfies Kind;
