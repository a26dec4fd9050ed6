import { lapsUnrolled } from '../../../board/model/figures/laps-unrolled.ts';
import { landingOf, LAP, seedsIn } from '../../../rules/index.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind, Question, Sowing } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { finalView } from '../../model/move-views.ts';
import { drawSowing } from '../../model/positions.ts';
import type { Showing } from '../../model/showing.ts';
import type { Level } from '../../model/skills.ts';
import { landingSlips } from '../../model/sowing-slips.ts';
import { lapSentence, ranges } from './parts/laps.ts';

function askOf({ game, house }: Sowing, level: Level): Question {
  const seeds = seedsIn(game.position, house);
  const move = { game, house, until: 'landing' } as const;
  const landing = landingOf(house, seeds);
  const values = { seeds, laps: Math.floor(seeds / LAP), left: seeds % LAP };
  const start = { board: move.game.position, starred: [house], stores: false };
  const figure = lapsUnrolled(seeds, { counted: true });
  const hops = { from: house, count: values.left || LAP };
  const reasoned = {
    say: phrase('lap-landing-reasoned', values),
    scene: { board: { ...start, hops, ringed: [landing] }, figure },
  };
  const sown = { ...reasoned, scene: { board: { ...finalView(move), hops, ringed: [landing] } } };
  // Thirty seeds are too many to sow by hand just to see.
  const seen: Showing = [{ ...move, mode: level === 1 ? 'do' : 'watch' }, sown];

  return {
    numbers: { seeds },
    prompt: phrase('guide-ask-guess'),
    paperPrompt: phrase('lap-landing-paper'),
    scene: { board: start, figure: level === 1 ? lapsUnrolled(seeds) : undefined },
    facts: [lapSentence(seeds, values.left)],
    entry: { by: 'house' },
    ...expecting(landing, {
      right: [reasoned],
      mistakes: landingSlips(house, seeds).map(({ answer, slip, say }) => ({
        answer,
        slip,
        show: [{ say, scene: { board: { ...start, arrows: true }, figure } }, ...seen],
      })),
      otherwise: () => [{ say: phrase('lap-landing-see') }, ...seen],
    }),
    hints: [
      { say: phrase('laps-think') },
      { say: phrase('lap-landing-first', values), scene: { board: start, figure } },
      [reasoned],
    ],
  };
}

/** Where does the last seed land, after one lap or more? */
export default {
  id: 'lap-landing',
  editions: { 1: 'remainders' },
  ranges,
  generate: (random, level) => askOf(drawSowing(random, ranges[level].seeds, 2), level),
  askOf,
} satisfies Kind;
