import { closeUp } from '../../../board/model/close-up.ts';
import { HOUSES } from '../../../rules/index.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick } from '../../../shared/random.ts';
import { countAlong, withCounted } from '../../model/count-along.ts';
import type { Kind } from '../../model/kind.ts';
import { numberQuestion } from '../../model/number-question.ts';
import { scatter, within } from '../../model/positions.ts';
import type { Scene } from '../../model/showing.ts';

const ranges = {
  1: { seeds: [1, 6] },
  2: { seeds: [6, 14] },
  3: { seeds: [13, 25] },
} as const satisfies Kind['ranges'];

/** How many seeds are in one house? */
export default {
  id: 'count-house',
  editions: { 1: 'counting' },
  ranges,
  generate(random, level) {
    const house = pick(random, HOUSES);
    const seeds = within(random, ranges[level].seeds);
    const board = scatter(random, [0, 3], { [house]: seeds });
    const view = { board, starred: [house], numerals: false, stores: false };
    const upTo = (count: number): Scene => ({
      board: withCounted(view, [house], count),
      figure: closeUp(seeds, count),
    });

    const first = seeds > 6 ? 5 : 1;

    return {
      numbers: { seeds },
      prompt: phrase('count-house-prompt'),
      scene: upTo(0),
      ...numberQuestion({
        answer: seeds,
        working: countAlong(seeds, upTo),
        solved: { say: phrase('count-house-total', { seeds }), scene: upTo(seeds) },
        think: phrase('counting-think'),
        first: { say: phrase('count-house-first', { first }), scene: upTo(first) },
      }),
    };
  },
} satisfies Kind;
