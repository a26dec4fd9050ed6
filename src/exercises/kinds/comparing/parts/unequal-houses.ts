import type { House } from '../../../../rules/index.ts';
import { range } from '../../../../shared/lists.ts';
import { type Random, shuffle } from '../../../../shared/random.ts';
import type { Range } from '../../../model/kind.ts';

/** Gives some houses a different number of seeds each. */
export function unequal(
  random: Random,
  houses: readonly House[],
  held: Range,
): Record<House, number> {
  const counts = shuffle(random, range(...held));
  return Object.fromEntries(houses.map((house, index) => [house, counts[index] ?? 0]));
}
