import { landingOf, ownerOf, rowOf, type Safety, stepsOfKind } from '../../../rules/index.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick } from '../../../shared/random.ts';
import type { Kind } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { finalView, stepsOf } from '../../model/move-views.ts';
import { firstFound, lessonGame, scatter, within } from '../../model/positions.ts';

const ranges = {
  1: { seeds: [1, 3], before: [0, 3] },
  2: { seeds: [3, 6], before: [0, 4] },
  3: { seeds: [5, 11], before: [0, 4] },
} as const satisfies Kind['ranges'];

const CHOICES = [phrase('guide-yes'), phrase('guide-no')];
/** Half of the moves capture. */
const OUTCOMES = ['won', 'won', 'won', 'own-side', 'too-few', 'too-many'] as const;

/** The slip that would turn the answer round. */
function slipFor(
  why: Safety | undefined,
  held: number,
): 'captures-own-side' | 'tests-before-drop' | undefined {
  if (why === 'own-side') return held === 2 || held === 3 ? 'captures-own-side' : undefined;
  return held === 2 || held === 4 ? 'tests-before-drop' : undefined;
}

/** Does a move capture? */
export default {
  id: 'is-captured',
  editions: { 1: 'one-more' },
  ranges,
  generate(random, level) {
    const outcome = pick(random, OUTCOMES);
    const why = outcome === 'won' ? undefined : outcome;
    const { move, seeds, before, landing } = firstFound(() => {
      const house = pick(random, rowOf('south'));
      const seeds = within(random, ranges[level].seeds);
      const landing = landingOf(house, seeds);
      const before = within(random, why === 'own-side' ? [1, 2] : ranges[level].before);
      const game = lessonGame(scatter(random, [1, 4], { [house]: seeds, [landing]: before }));
      const steps = stepsOf({ game, house });
      // Chains belong to the next lesson.
      const fits = why
        ? stepsOfKind(steps, 'no-capture')[0]?.why === why
        : stepsOfKind(steps, 'gather').length === 1;
      return fits && { move: { game, house }, seeds, before, landing };
    });

    const values = { before, seeds: before + 1, mine: 'yes' };
    const start = { board: move.game.position, starred: [move.house] };
    const hopped = { ...start, hops: { from: move.house, count: seeds }, ringed: [landing] };
    const verdict = {
      say: phrase(why ? `guide-safe-${why}` : 'guide-gather', values),
      scene: { board: { ...finalView({ ...move, until: 'landing' }), ringed: [landing] } },
    };
    const slip = slipFor(why, before + 1);
    const say = slip ? phrase(`slip-${slip}`, values) : phrase('exercise-sow-and-see');
    const won = { say: phrase('is-captured-won', values), scene: { board: finalView(move) } };

    return {
      numbers: { seeds, before },
      prompt: phrase('is-captured-prompt'),
      scene: { board: level === 1 ? hopped : start },
      entry: { by: 'choice', choices: CHOICES },
      ...expecting(why ? 1 : 0, {
        right: [
          { ...move, mode: 'watch', intro: phrase('exercise-lets-see') },
          why ? verdict : won,
        ],
        mistakes: [
          {
            answer: why ? 0 : 1,
            slip,
            show: slip ? [{ ...verdict, say }] : [{ say }, { ...move, mode: 'do' }, verdict],
          },
        ],
        otherwise: () => [verdict],
      }),
      hints: [
        { say: phrase('is-captured-think') },
        {
          say: phrase('is-captured-first', { side: ownerOf(landing), before }),
          scene: { board: hopped },
        },
        [{ ...move, mode: 'watch', until: 'landing' }, verdict],
      ],
    };
  },
} satisfies Kind;
