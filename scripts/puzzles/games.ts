import { type Game, isStalled, legalMoves, startGame } from '../../src/rules/index.ts';
import { capturesOf, type Move, moveOf } from '../../src/rules/move.ts';
import { pick, type Random } from '../../src/shared/random.ts';

/** How often a player looks for a capture. Otherwise any move will do, as it does for a child. */
const ALERTNESS = 0.5;

/** South's turn in a game, and the move that South went on to play. */
export interface Moment {
  readonly game: Game;
  readonly played: Move;
}

export function playOut(random: Random): Moment[] {
  const moments: Moment[] = [];
  let game = startGame();
  while (!game.outcome && !isStalled(game)) {
    const spotted = random() < ALERTNESS ? capturesOf(game)[0] : undefined;
    const played = spotted ?? moveOf(game, pick(random, legalMoves(game)));
    // A puzzle starts afresh, so no earlier position can count towards a repetition.
    if (game.position.turn === 'south') moments.push({ game: startGame(game.position), played });
    game = played.after;
  }
  return moments;
}
