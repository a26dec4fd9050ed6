import { rowOf, withHouse } from '../../../rules/index.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick } from '../../../shared/random.ts';
import { countSeeds, withCounted } from '../../model/count-along.ts';
import type { Kind } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { scatter, within } from '../../model/positions.ts';
import type { Showing } from '../../model/showing.ts';

const ranges = {
  1: { before: [0, 5] },
  2: { before: [5, 12] },
  3: { before: [12, 24] },
} as const satisfies Kind['ranges'];

/** How many will a house hold when the last seed has dropped in? */
export default {
  id: 'one-more',
  editions: { 1: 'one-more' },
  ranges,
  generate(random, level) {
    const house = pick(random, rowOf('north'));
    const before = within(random, ranges[level].before);
    const seeds = before + 1;
    const board = scatter(random, [0, 2], { [house]: before });
    const view = { board, hand: 1, starred: [house], stores: false };
    const after = {
      ...view,
      board: withHouse(board, house, seeds),
      hand: 0,
      fresh: { [house]: 1 },
    };
    const sentence = `${before} + 1 = ?`;
    const scene = { board: after, sentence: `${before} + 1 = ${seeds}` };
    const dropped = { say: phrase('one-more-dropped', { before, seeds }), scene };
    const counted: Showing = [...countSeeds({ ...after, fresh: {} }, [house]), dropped];

    return {
      numbers: { before },
      prompt: phrase('one-more-prompt'),
      scene: { board: view, sentence },
      entry: { by: 'count' },
      ...expecting(seeds, {
        right: [dropped],
        mistakes: [
          {
            answer: before,
            slip: 'tests-before-drop',
            show: [{ say: phrase('slip-tests-before-drop', { before, seeds }), scene }],
          },
        ],
        otherwise: () => [{ say: phrase('one-more-together') }, ...counted],
      }),
      hints: [
        { say: phrase('one-more-think') },
        {
          say: phrase('one-more-first', { before }),
          scene: { board: withCounted(view, [house], before), sentence },
        },
        counted,
      ],
    };
  },
} satisfies Kind;
