import type { BoardView } from '../../../../board/model/board-view.ts';
import { type House, HOUSES, startPosition } from '../../../../rules/index.ts';
import { range } from '../../../../shared/lists.ts';
import type { Random } from '../../../../shared/random.ts';
import type { Kind } from '../../../model/kind.ts';
import { firstFound, within } from '../../../model/positions.ts';
import type { Level } from '../../../model/skills.ts';

export const ranges = {
  1: { houses: [2, 5], each: [2, 5], total: [4, 10] },
  2: { houses: [3, 6], each: [2, 6], total: [12, 24] },
  3: { houses: [4, 12], each: [3, 8], total: [24, 48] },
} as const satisfies Kind['ranges'];

/** Fewer, where each seed is moved by hand. */
export const handfuls = {
  1: { houses: [2, 4], each: [2, 4], total: [4, 10] },
  2: { houses: [3, 5], each: [2, 5], total: [10, 16] },
  3: { houses: [3, 5], each: [3, 7], total: [15, 24] },
} as const satisfies Kind['ranges'];

export type Groups = Record<'houses' | 'each' | 'total', number>;

/** The number that is asked for is drawn first, so that every answer is as likely. */
export function drawGroups(
  random: Random,
  level: Level,
  asked: 'houses' | 'each',
  sizes: typeof ranges | typeof handfuls = ranges,
): Groups {
  const [least, most] = sizes[level].total;
  const first = within(random, sizes[level][asked]);
  return firstFound(() => {
    const other = within(random, sizes[level][asked === 'each' ? 'houses' : 'each']);
    const [houses, each] = asked === 'each' ? [other, first] : [first, other];
    const total = houses * each;
    return total >= least && total <= most && { houses, each, total };
  });
}

export const firstHouses = (count: number): House[] => range(0, count - 1);

/** The first houses, with the same number in each. */
export const filled = (houses: number, each: number): BoardView => ({
  board: { ...startPosition(), houses: HOUSES.map((house) => (house < houses ? each : 0)) },
  stores: false,
});
