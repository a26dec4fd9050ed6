// What a move wins and risks, and no more. It stands apart from move.ts to keep a lesson small.
import { unwrap } from '../shared/result.ts';
import { type House, LAP, seedsIn, withHouse } from './board.ts';
import { safetyOf } from './capture.ts';
import { type Game, legalMoves, play } from './game.ts';
import { landingOf } from './sowing.ts';
import { stepsOfKind } from './step.ts';

/** Most moves can be seen to end in a safe house, which is far quicker than playing them. */
export function endsSafely({ position }: Game, house: House): boolean {
  const seeds = seedsIn(position, house);
  const last = landingOf(house, seeds);
  const sown = withHouse(position, last, seedsIn(position, last) + 1);
  return seeds <= LAP && safetyOf(sown, last, position.turn) !== undefined;
}

export const winOf = (game: Game, house: House): number =>
  endsSafely(game, house) ? 0 : stepsOfKind(unwrap(play(game, house)).steps, 'store').length;

/** The other player's most winning reply to a move, and what it wins. */
export function replyTo(game: Game, house: House): { game: Game; house?: House; risk: number } {
  const after = unwrap(play(game, house)).game;
  const replies = legalMoves(after);
  const wins = replies.map((reply) => winOf(after, reply));
  const risk = Math.max(0, ...wins);
  return { game: after, house: replies[wins.indexOf(risk)], risk };
}
