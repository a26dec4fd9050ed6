import { rowOf, seedsIn } from '../../../rules/index.ts';
import { itemAt, sum } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { countHouses, countSeeds, withCounted } from '../../model/count-along.ts';
import type { Kind } from '../../model/kind.ts';
import { countingHouses, numberQuestion } from '../../model/number-question.ts';
import { firstFound, scatter, within } from '../../model/positions.ts';
import type { Frame } from '../../model/showing.ts';

const ranges = {
  1: { seeds: [4, 10] },
  2: { seeds: [11, 20] },
  3: { seeds: [21, 32] },
} as const satisfies Kind['ranges'];

const ROW = rowOf('south');

/** How many seeds are in your whole row? */
export default {
  id: 'count-row',
  editions: { 1: 'counting' },
  ranges,
  generate(random, level) {
    const seeds = within(random, ranges[level].seeds);
    const row = firstFound(() => {
      const held = ROW.map(() => within(random, [level - 1, level * 2 + 1]));
      return sum(held) === seeds && held;
    });
    const board = scatter(random, [0, level], { ...row });
    const view = { board, starred: ROW, numerals: false, stores: false };
    const filled = ROW.filter((house) => seedsIn(board, house) > 0);
    const upTo = (count: number, say: Phrase): Frame => ({
      say,
      scene: { board: withCounted(view, ROW, count), sentence: String(count) },
    });

    const first = seedsIn(board, itemAt(filled, 0));

    return {
      numbers: { seeds },
      prompt: phrase('count-row-prompt'),
      scene: { board: view },
      ...numberQuestion({
        answer: seeds,
        working: level === 1 ? countSeeds(view, ROW) : countHouses(view, filled),
        solved: upTo(seeds, phrase('count-row-total', { seeds })),
        mistakes: [...new Set([filled.length, ROW.length])].map(countingHouses),
        think: phrase('count-row-think'),
        first: upTo(first, phrase('count-row-first', { first })),
      }),
    };
  },
} satisfies Kind;
