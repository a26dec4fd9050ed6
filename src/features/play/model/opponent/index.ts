import { ALL_SEEDS, type House, rowOf } from '../../../../rules/board.ts';
import { FastGame } from '../../../../rules/fast-game.ts';
import type { Game } from '../../../../rules/game.ts';
import { itemAt } from '../../../../shared/lists.ts';
import { expertsMove } from './expert.ts';
import { learnersMove, type Sight } from './learner.ts';
import type { Strength } from './strengths.ts';

export interface Thinking {
  readonly level: Strength;
  readonly timeMs: number;
  readonly random: () => number;
  /** A clock in milliseconds. */
  readonly now: () => number;
}

const SIGHTS: Record<Exclude<Strength, 5>, Sight> = {
  1: { moves: 1, handful: 1 },
  2: { moves: 1, handful: 6 },
  3: { moves: 2, handful: 6 },
  4: { moves: 4, handful: ALL_SEEDS },
};

/** The search looks at the clock only now and then, so it aims to stop a little early. */
const SHARE_OF_TIME = 0.97;

/** Throws if the game is over, for then there is no move to choose. */
export function chooseMove(game: Game, { level, timeMs, random, now }: Thinking): House {
  if (game.outcome) throw new RangeError('The game is over, so there is no move to choose.');
  const deadline = now() + timeMs * SHARE_OF_TIME;
  const fast = new FastGame(game);
  const row = rowOf(game.position.turn);
  const moves = fast.moves();

  if (moves.length === 1) return itemAt(row, itemAt(moves, 0));
  if (level !== 5) return itemAt(row, learnersMove(fast, SIGHTS[level], random));
  return itemAt(
    row,
    expertsMove(fast, () => !(now() < deadline)),
  );
}
