import type { SeedSpot } from '../../../../../board/model/seed-layout.ts';
import type { Apparatus } from '../../../../../exercises/model/hands/apparatus.ts';
import type { LaidHolder } from '../../../../../exercises/model/hands/layout.ts';
import type { Scene } from '../../../../../exercises/model/showing.ts';
import { range, sum } from '../../../../../shared/lists.ts';
import { phrase } from '../../../../../shared/messages/phrase.ts';
import { heapRules } from '../../heap-bench.ts';

const STORE = { y: 38, width: 164, height: 165 };
const PAIRS_ACROSS = 6;

function pairAt(pair: number, left: number): SeedSpot[] {
  const x = left + 20.75 + (pair % PAIRS_ACROSS) * 24.5;
  const y = STORE.y + 17 + Math.floor(pair / PAIRS_ACROSS) * 38.5;
  return [y, y + 15].map((down) => ({ x, y: down, radius: 7.5 }));
}

/** Side by side under their scores. A band shows the empty place beside a lone seed. */
const layOut = ({ holders }: Apparatus): LaidHolder[] =>
  holders.map((holder, side) => {
    const x = 8 + side * (STORE.width + 4);
    const pairs = range(0, Math.ceil(holder.seeds / 2) - 1).map((pair) => pairAt(pair, x));
    return {
      ...holder,
      box: { ...STORE, x },
      cells: pairs.slice(Math.floor(holder.seeds / 2)),
      spots: pairs.flat().slice(0, holder.seeds),
      worth: holder.seeds,
      label: { x: x + STORE.width / 2, y: STORE.y / 2 + 1 },
    };
  });

const mechanism = heapRules({
  layOut,
  nameOf: ({ holders }, side) =>
    phrase('odd-scores-store', { side, seeds: holders[side]?.seeds ?? 0 }),
});

/** Two scores in their stores, in pairs. A seed with no partner is gold. */
export const inStores = (scores: readonly number[]): Scene => ({
  apparatus: {
    mechanism,
    holders: scores.map((seeds) => ({ is: 'frame', to: 'fill', seeds, kept: seeds - (seeds % 2) })),
  },
  sentence: `${scores.join(' + ')} = ${sum(scores)}`,
});
