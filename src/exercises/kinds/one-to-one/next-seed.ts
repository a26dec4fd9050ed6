import { landingOf, rowOf } from '../../../rules/index.ts';
import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick } from '../../../shared/random.ts';
import { type Kind, STORE } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { stepsOf, viewAfter } from '../../model/move-views.ts';
import { sowingGame, within } from '../../model/positions.ts';
import { dropSlipOf } from '../../model/sowing-slips.ts';

const ranges = {
  1: { seeds: [2, 4] },
  2: { seeds: [4, 7] },
  3: { seeds: [7, 11] },
} as const satisfies Kind['ranges'];

/** A sowing has stopped half way. Where does the next seed go? */
export default {
  id: 'next-seed',
  editions: { 1: 'one-to-one' },
  ranges,
  byHand: true,
  generate(random, level) {
    const from = pick(random, rowOf('south'));
    const seeds = within(random, ranges[level].seeds);
    const hop = within(random, [level === 1 ? 1 : seeds - 2, seeds]);
    const move = { game: sowingGame(random, from, seeds, level + 1), house: from };
    const steps = stepsOf(move);
    const view = viewAfter(move, steps.slice(0, hop));
    const [last, next] = [hop === 1 ? from : landingOf(from, hop - 1), landingOf(from, hop)];
    const dropped = { board: viewAfter(move, steps.slice(0, hop + 1)) };
    const ringed = { board: { ...view, ringed: [next] } };
    const arrows = { board: { ...view, arrows: true } };

    return {
      numbers: { seeds },
      prompt: phrase('guide-ask-drop'),
      paperPrompt: phrase('next-seed-paper', { hop }),
      scene: { board: { ...view, arrows: hop === 1 } },
      entry: { by: 'house', orStore: true },
      ...expecting(next, {
        right: [{ say: phrase('next-seed-dropped', { hop }), scene: dropped }],
        mistakes: range(0, STORE).flatMap((answer) => {
          const cause = dropSlipOf({ from, last, next }, answer);
          const scene = cause?.slip === 'wrong-way' ? arrows : ringed;
          return cause ? { answer, slip: cause.slip, show: [{ say: cause.say, scene }] } : [];
        }),
        otherwise: () => [{ say: phrase('guide-next-door'), scene: ringed }],
      }),
      hints: [
        { say: phrase(hop === 1 ? 'next-seed-think-first' : 'next-seed-think') },
        { say: phrase('next-seed-first'), scene: { board: { ...arrows.board, starred: [last] } } },
        [{ say: phrase('guide-next-door'), scene: ringed }],
      ],
    };
  },
} satisfies Kind;
