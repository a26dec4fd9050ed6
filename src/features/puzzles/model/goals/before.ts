import {
  type Game,
  type House,
  HOUSES,
  landingOf,
  LAP,
  letterOf,
  opponentOf,
  rowOf,
  seedsIn,
  startGame,
} from '../../../../rules/index.ts';
import { range } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import type { Goal, PuzzleOf } from '../puzzle.ts';

type Before = PuzzleOf<'before'>;

/** A house is empty once it has been sown, so only the mover's empty houses can be the answer. */
const emptyHouses = ({ game: { position }, last }: Before): House[] =>
  rowOf(opponentOf(position.turn)).filter(
    (house) => house !== last && seedsIn(position, house) === 0,
  );

/** The houses that a sowing of less than a lap passes through on its way to `last`. */
function trailOf(from: House, last: House): House[] {
  const lap = range(1, LAP).map((hop) => landingOf(from, hop));
  return lap.slice(0, lap.indexOf(last) + 1);
}

/** Takes a seed back from each house of the trail, and refills the first house. */
function unsow({ position, rules }: Game, from: House, trail: readonly House[]): Game {
  const houses = HOUSES.map((house) =>
    house === from ? trail.length : seedsIn(position, house) - Number(trail.includes(house)),
  );
  return startGame({ ...position, houses, turn: opponentOf(position.turn) }, rules);
}

/**
 * A sowing leaves a seed in each house on its way, so a guess is wrong if an empty one lies there.
 * A lap would leave only one empty house, so with two or more no longer sowing needs to be tried.
 */
export const before: Goal<Before> = {
  poses: (puzzle) => emptyHouses(puzzle).length > 1,
  choices: emptyHouses,
  judge({ game, last }, house) {
    const trail = trailOf(house, last);
    const gap = trail.find((other) => seedsIn(game.position, other) === 0);
    if (gap === undefined) {
      const why = phrase('puzzle-right-before', { house: letterOf(house), seeds: trail.length });
      return { met: true, line: [house], why, from: unsow(game, house, trail) };
    }
    const why = phrase('puzzle-differs', { from: letterOf(house), house: letterOf(gap) });
    return { met: false, line: [], why, traced: { from: house, count: trail.indexOf(gap) + 1 } };
  },
  firstStep: ({ last }, answer) => ({
    say: phrase('puzzle-step-back'),
    ringed: trailOf(answer, last).slice(-2),
  }),
};
