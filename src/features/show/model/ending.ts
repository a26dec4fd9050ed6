import { isWholeGame } from '../../../exercises/model/set-up-game.ts';
import {
  type Board,
  type Game,
  opponentOf,
  type Position,
  seedsInRow,
  startGame,
} from '../../../rules/index.ts';
import { moveOf } from '../../../rules/move.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import type { Exhibit } from './exhibit.ts';

/** Why a game is over and who has won, if it is. `last` is its board before the rows were swept. */
function tellEnd({ outcome, position }: Game, last: Board, withScores: boolean): Phrase[] {
  if (!outcome) return [];
  const { winner, by } = outcome;
  const { turn, stores } = position;
  const stuck = seedsInRow(last, turn) === 0 ? 'no-seeds' : 'cannot-feed';
  const scores = [stores.south, stores.north];
  return [
    phrase(
      'show-ending',
      by === 'no-move' ? { why: stuck, side: turn } : { why: by, side: winner },
    ),
    withScores
      ? phrase('guide-outcome', { winner, most: Math.max(...scores), fewest: Math.min(...scores) })
      : phrase('show-winner', { winner }),
  ];
}

/** Either side may be shown a move, so both must have none. No row is swept, so no score is told. */
function endAt(position: Position): Phrase[] {
  const { outcome } = startGame({ ...position, turn: opponentOf(position.turn) });
  return outcome ? tellEnd(startGame(position), position, false) : [];
}

/** What to announce once all of an exhibit has been shown. Empty while the game can go on. */
export function endOfGame({ position, move }: Exhibit, numerals: boolean): Phrase[] {
  if (!isWholeGame(position)) return [];
  if (!move) return endAt(position);
  const { after, sown } = moveOf(move.game, move.house);
  return tellEnd(after, sown, numerals);
}
