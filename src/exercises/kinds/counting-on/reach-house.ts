import { type House, houseAfter, landingOf, rowOf, seedsIn } from '../../../rules/index.ts';
import { itemAt } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick } from '../../../shared/random.ts';
import type { Kind } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { finalView } from '../../model/move-views.ts';
import { firstFound, lessonGame, refusalIn, scatter, within } from '../../model/positions.ts';
import type { Showing } from '../../model/showing.ts';

const ranges = {
  1: { seeds: [1, 4] },
  2: { seeds: [3, 6] },
  3: { seeds: [5, 9] },
} as const satisfies Kind['ranges'];

/** Which of your houses has just enough seeds to end in the ring? */
export default {
  id: 'reach-house',
  editions: { 1: 'counting-on' },
  ranges,
  generate(random, level) {
    const house = pick(random, rowOf('south'));
    const seeds = within(random, ranges[level].seeds);
    const target = landingOf(house, seeds);
    const board = firstFound(() => {
      const position = scatter(random, [1, level + 2], { [house]: seeds });
      const reaching = rowOf('south').filter((from) => {
        const held = seedsIn(position, from);
        return held > 0 && landingOf(from, held) === target;
      });
      return reaching.length === 1 && position;
    });
    const game = lessonGame(board);
    const start = { board, ringed: [target] };

    /** Sows a house, and says where it ends. */
    const sown = (from: House): Showing => {
      const intro = phrase('exercise-lets-see');
      const move = {
        game,
        house: from,
        aim: target,
        intro,
        until: 'landing',
        mode: 'watch',
      } as const;
      const id = from === house ? 'reach-house-reached' : 'reach-house-missed';
      const say = phrase(id, { seeds: seedsIn(board, from) });
      return [move, { say, scene: { board: finalView(move) } }];
    };
    // A pupil who counts the starting house as a hop picks a house with one seed too many.
    const oneOver = rowOf('south').filter((from) => from + seedsIn(board, from) - 1 === target);

    return {
      numbers: { seeds },
      prompt: phrase('reach-house-prompt'),
      paperPrompt: phrase('reach-house-paper'),
      scene: { board: { ...start, arrows: level === 1 } },
      entry: { by: 'house' },
      refuse: (answer) => refusalIn(game, itemAt(answer, 0)),
      ...expecting(house, {
        right: sown(house),
        mistakes: oneOver
          .filter((from) => from !== target && target < 6)
          .map((from) => ({
            answer: from,
            slip: 'counts-lifted-house',
            show: [{ say: phrase('slip-counts-lifted-house') }, ...sown(from)],
          })),
        otherwise: sown,
      }),
      hints: [
        { say: phrase('reach-house-think'), scene: { board: { ...start, arrows: true } } },
        {
          say: phrase('reach-house-first'),
          scene: { board: { ...start, tags: hopsBack(target) } },
        },
        sown(house),
      ],
    };
  },
} satisfies Kind;

/** How many hops each of South's houses is from a house ahead of it. */
const hopsBack = (target: House): Record<House, number> =>
  Object.fromEntries(
    rowOf('south')
      .filter((house) => house !== target)
      .map((house) => [house, houseAfter(target, -house)]),
  );
