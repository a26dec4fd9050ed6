// How a game goes on from turn to turn. Chance is seeded by the board, so a game is a function of
// the child's moves, and a search can try them all.
import {
  formatPosition,
  type House,
  HOUSES,
  landingOf,
  opponentOf,
  seedsIn,
} from '../../../../rules/index.ts';
import { itemAt } from '../../../../shared/lists.ts';
import { between, pick, type Random, seededRandom, shuffle } from '../../../../shared/random.ts';
import type { ShortGame } from './terms.ts';
import { bestOf, type GameSoFar, type ShortTurn, turnsAt } from './turns.ts';

const chanceAt = ({ position }: GameSoFar): Random => seededRandom(formatPosition(position));

/** Those that pass a test, or all of them if none does. */
function preferring<T>(items: readonly T[], test: (item: T) => unknown): readonly T[] {
  const passed = items.filter(test);
  return passed.length > 0 ? passed : items;
}

/** Stars stay until they are won, but one is always in reach: by a lap, if the mover has one. */
function starsFor(game: ShortGame, soFar: GameSoFar, random: Random): House[] {
  const turns = preferring(turnsAt(game, soFar), ({ meets }) => meets.lap);
  if (turns.length === 0) return [];
  const landings = turns.some(({ gain }) => gain > 0)
    ? []
    : turns.map(({ house }) => landingOf(house, seedsIn(soFar.position, house)));
  const added = shuffle(random, landings).slice(0, 1);
  const stars = new Set([...added, ...soFar.stars, ...shuffle(random, HOUSES)]);
  return [...stars].slice(0, game.stars ?? 1);
}

/** Puts out new stars or seeds in place of those that were won. */
function laidOut(game: ShortGame, soFar: GameSoFar): GameSoFar {
  if (game.goal === 'star') {
    return { ...soFar, stars: starsFor(game, soFar, chanceAt(soFar)) };
  }
  if (!game.equal) return soFar;
  const random = chanceAt(soFar);
  const houses = soFar.position.houses.map((seeds) => seeds || between(random, 1, 4));
  return { ...soFar, position: { ...soFar.position, houses } };
}

export const startOf = (game: ShortGame, go: number): GameSoFar =>
  laidOut(game, {
    position: itemAt(game.positions, go % game.positions.length),
    stars: [],
    played: 0,
  });

const after = (game: ShortGame, soFar: GameSoFar, { board, prizes }: ShortTurn): GameSoFar =>
  laidOut(game, {
    position: { ...board, turn: opponentOf(soFar.position.turn) },
    stars: soFar.stars.filter((star) => !prizes.includes(star)),
    played: soFar.played + 1,
  });

/**
 * The animal's turn. It keeps both players clear of rules that are yet to be taught, plays its
 * best only now and then, and likes to leave the child something to win.
 */
function answerAt(game: ShortGame, soFar: GameSoFar): ShortTurn | undefined {
  const random = chanceAt(soFar);
  const isTaught = ({ meets }: ShortTurn): boolean => !game.untaught.some((rule) => meets[rule]);
  const turns = turnsAt(game, soFar).map((turn) => ({
    ...turn,
    replies: turn.move ? turnsAt(game, after(game, soFar, turn)) : [],
  }));
  const fair = preferring(turns, (turn) => [turn, ...turn.replies].every(isTaught));
  const wanted = random() * 5 < game.rival ? bestOf(fair) : fair;
  const kind = preferring(wanted, ({ replies }) => replies.some(({ gain }) => gain > 0));
  return kind[0] && pick(random, kind);
}

/** The turns that a lesson would advise: those that win most, less the risk once that is taught. */
export function wisestAt(game: ShortGame, soFar: GameSoFar): ShortTurn[] {
  const riskOf = (turn: ShortTurn): number =>
    bestOf(turnsAt(game, after(game, soFar, turn)))[0]?.gain ?? 0;
  return bestOf(turnsAt(game, soFar), (turn) => turn.gain - (game.risks ? riskOf(turn) : 0));
}

/** A turn, and the game as it stood before it. */
export type Ply = readonly [GameSoFar, ShortTurn];

/** The child's turn and the animal's answer. A house that can't be played changes nothing. */
export function exchange(
  game: ShortGame,
  from: GameSoFar,
  house: House,
): { plies: Ply[]; soFar: GameSoFar } {
  const turn = turnsAt(game, from).find((one) => one.house === house);
  if (!turn) return { plies: [], soFar: from };
  const halfway = after(game, from, turn);
  const answer = answerAt(game, halfway);
  if (!answer) return { plies: [[from, turn]], soFar: halfway };
  return {
    plies: [
      [from, turn],
      [halfway, answer],
    ],
    soFar: after(game, halfway, answer),
  };
}
