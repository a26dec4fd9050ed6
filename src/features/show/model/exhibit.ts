import type { MoveFrame } from '../../../exercises/model/guide/frame.ts';
import { watchFrames } from '../../../exercises/model/guide/narration.ts';
import { lessonGame, refusalIn } from '../../../exercises/model/positions.ts';
import type { GuidedMove } from '../../../exercises/model/showing.ts';
import {
  ALL_SEEDS,
  type Game,
  type House,
  ownerOf,
  type Position,
  seedsInPlay,
  startGame,
} from '../../../rules/index.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';

/** A position on show, and the move that has been chosen in it, if any. */
export interface Exhibit {
  readonly position: Position;
  readonly house?: House;
  /** Empty until a move is chosen. */
  readonly frames: readonly MoveFrame[];
}

export const stillExhibit = (position: Position): Exhibit => ({ position, frames: [] });

/** With seeds missing it is an exercise, which no score or empty row should bring to an end. */
function moveIn(position: Position, house: House): Omit<GuidedMove, 'mode'> {
  if (seedsInPlay(position) === ALL_SEEDS)
    return { game: startGame(position), house, until: 'end' };
  const unfed = (): Game => startGame(position, { finish: 'last-seed', feeding: false });
  const game = lessonGame(position);
  return { game: game.outcome ? unfed() : game, house };
}

/** A teacher may show a move of either side, so the house says whose turn it is. */
export function exhibitWithMove(board: Position, house: House): Result<Exhibit, Phrase> {
  const position = { ...board, turn: ownerOf(house) };
  const move = moveIn(position, house);
  if (move.game.outcome) return fail(phrase('show-no-move'));
  const refusal = refusalIn(move.game, house);
  if (refusal) return fail(refusal);
  return succeed({ position, house, frames: watchFrames(move, 'both') });
}
