import { sum } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import {
  type Chain,
  chainOf,
  drawChain,
  hintsFor,
  sceneOf,
  seedsOf,
  slipsOf,
  walkBack,
} from './parts/chain.ts';

const ranges = {
  1: { houses: [2, 2], total: [4, 6] },
  2: { houses: [2, 4], total: [4, 12] },
  3: { houses: [4, 5], total: [8, 15] },
} as const satisfies Kind['ranges'];

function totalOf(chain: Chain): Question {
  const houses = chain.houses.length;
  const total = sum(seedsOf(chain, chain.houses));
  const mistakes = slipsOf(chain).map(([slip, taken]) => ({
    answer: sum(seedsOf(chain, taken)),
    slip,
    show: [{ say: phrase(`chain-slip-${slip}`) }, ...walkBack(chain)] as const,
  }));

  return {
    numbers: { houses, total },
    prompt: phrase('chain-total-prompt'),
    scene: { board: chain.view },
    entry: { by: 'count' },
    ...expecting(total, {
      right: [{ say: phrase('chain-won', { total }), scene: sceneOf(chain, houses) }],
      mistakes: [
        ...mistakes,
        {
          answer: houses,
          slip: 'counts-houses',
          show: [{ say: phrase('slip-counts-houses') }, ...walkBack(chain)],
        },
      ],
      otherwise: () => [{ say: phrase('chain-together') }, ...walkBack(chain)],
    }),
    hints: hintsFor(chain),
  };
}

/** How many seeds does a chain win? The pupil finds the chain, and then adds. */
export default {
  id: 'chain-total',
  editions: { 1: 'adding' },
  // Twos and threes alone are too little to show that a child can add.
  lessonOnlyFrom: 2,
  ranges,
  generate: (random, level) => totalOf(drawChain(random, ranges[level].houses)),
  askOf: (sowing) => totalOf(chainOf(sowing)),
} satisfies Kind;
