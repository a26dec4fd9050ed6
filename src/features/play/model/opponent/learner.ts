import { ALL_SEEDS } from '../../../../rules/board.ts';
import type { FastGame } from '../../../../rules/fast-game.ts';
import { pick, type Random } from '../../../../shared/random.ts';

/** The limits of a player who is still learning. They are the same on every move. */
export interface Sight {
  /** How many moves it looks at: 1 is its own, 2 adds the reply. */
  readonly moves: number;
  /** The biggest handful that it counts out. It overlooks what a bigger one would capture. */
  readonly handful: number;
}

/** Worth more than any capture. */
const WIN = 100;

/** The seeds that a move seems to win, less those that it seems to lose. */
export function worthOf(game: FastGame, move: number, moves: number, handful: number): number {
  const counted = game.seedsIn(move) <= handful;
  const captured = game.make(move);
  const over = game.isOver();
  const gain = captured - (over ? Math.sign(game.margin()) * WIN : 0);
  const loss = over ? 0 : bestWorth(game, moves - 1, handful);
  game.unmake();
  return (counted ? gain : 0) - loss;
}

/** What a move and its reply come to. A win is a win, however many seeds it takes. */
export function worthAtAGlance(game: FastGame, move: number): number {
  const worth = worthOf(game, move, 2, ALL_SEEDS);
  return Math.abs(worth) > ALL_SEEDS ? Math.sign(worth) * WIN : worth;
}

function bestWorth(game: FastGame, moves: number, handful: number): number {
  if (moves === 0) return 0;
  return Math.max(...game.moves().map((move) => worthOf(game, move, moves, handful)));
}

/** Any one of the moves that look best. */
export function learnersMove(game: FastGame, sight: Sight, random: Random): number {
  const moves = game.moves();
  const worths = moves.map((move) => worthOf(game, move, sight.moves, sight.handful));
  const best = moves.filter((_, index) => worths[index] === Math.max(...worths));
  return pick(random, best);
}
