import { landingOf, seedsIn } from '../../../rules/index.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind, Question, Sowing } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { finalView } from '../../model/move-views.ts';
import { drawSowing } from '../../model/positions.ts';
import type { Frame } from '../../model/showing.ts';
import type { Level } from '../../model/skills.ts';
import { landingSlips } from '../../model/sowing-slips.ts';

const ranges = {
  1: { seeds: [2, 4] },
  2: { seeds: [4, 8] },
  3: { seeds: [7, 11] },
} as const satisfies Kind['ranges'];

function askOf({ game, house }: Sowing, level: Level): Question {
  const seeds = seedsIn(game.position, house);
  const move = { game, house, until: 'landing' } as const;
  const landing = landingOf(house, seeds);
  const start = { board: game.position, starred: [house] };
  const firstHop = { board: { ...start, hops: { from: house, count: 1 } } };
  const landed: Frame = {
    say: phrase('last-seed-landed', { seeds }),
    scene: { board: { ...finalView(move), ringed: [landing] } },
  };

  return {
    numbers: { seeds },
    prompt: phrase('guide-ask-guess'),
    paperPrompt: phrase('last-seed-paper'),
    scene: { board: { ...start, arrows: level === 1 } },
    entry: { by: 'house', orStore: true },
    ...expecting(landing, {
      right: [
        { ...move, mode: 'watch', aim: landing, intro: phrase('exercise-lets-see') },
        { ...landed, say: phrase('guide-guess-right', { seeds }) },
      ],
      mistakes: landingSlips(house, seeds).map(({ answer, slip, say }) => ({
        answer,
        slip,
        show: [
          { say, scene: { board: { ...start, arrows: true } } },
          { ...move, mode: 'watch' },
          landed,
        ],
      })),
      otherwise: () => [{ say: phrase('exercise-sow-and-see') }, { ...move, mode: 'do' }, landed],
    }),
    hints: [
      { say: phrase('last-seed-think'), scene: { board: { ...start, arrows: true } } },
      { say: phrase('last-seed-first', { seeds }), scene: firstHop },
      [{ ...move, mode: 'watch' }, landed],
    ],
  };
}

/** Where does the last seed land? */
export default {
  id: 'last-seed',
  editions: { 1: 'counting-on' },
  ranges,
  generate: (random, level) => askOf(drawSowing(random, ranges[level].seeds, level + 1), level),
  askOf,
} satisfies Kind;
