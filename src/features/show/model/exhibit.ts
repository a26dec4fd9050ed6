import type { MoveFrame } from '../../../exercises/model/guide/frame.ts';
import { watchFrames } from '../../../exercises/model/guide/narration.ts';
import { refusalIn } from '../../../exercises/model/positions.ts';
import { isWholeGame, setUpGame } from '../../../exercises/model/set-up-game.ts';
import {
  formatPosition,
  type Game,
  type House,
  ownerOf,
  type Position,
} from '../../../rules/index.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';

export interface ChosenMove {
  readonly game: Game;
  readonly house: House;
}

/** A position on show, and the move that has been chosen in it, if any. */
export interface Exhibit {
  readonly position: Position;
  readonly move?: ChosenMove;
  /** Empty until a move is chosen. */
  readonly frames: readonly MoveFrame[];
}

export const stillExhibit = (position: Position): Exhibit => ({ position, frames: [] });

/**
 * A teacher may show a move of either side, so the house says whose turn it is. While the sides
 * take turns the game `soFar` goes on, and so knows a position that comes round again.
 */
export function exhibitWithMove(
  board: Position,
  house: House,
  soFar?: Game,
): Result<Exhibit, Phrase> {
  const position = { ...board, turn: ownerOf(house) };
  const goesOn =
    soFar && isWholeGame(position) && formatPosition(soFar.position) === formatPosition(position);
  const game = goesOn ? soFar : setUpGame(position);
  if (game.outcome) return fail(phrase('show-no-move'));
  const refusal = refusalIn(game, house);
  if (refusal) return fail(refusal);
  const until = isWholeGame(position) ? 'end' : 'capture';
  return succeed({
    position,
    move: { game, house },
    frames: watchFrames({ game, house, until }, 'both'),
  });
}
