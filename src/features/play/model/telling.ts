import {
  type Board,
  type Game,
  goalOf,
  type House,
  letterOf,
  type Outcome,
  seedsInRow,
  type Side,
} from '../../../rules/index.ts';
import { moveOf } from '../../../rules/move.ts';
import { itemAt } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { gameOf, isComputer, type Match, playTurn, type Terms } from './match.ts';

/** What a side is called in the messages. */
export const whoIs = (terms: Terms, side: Side): string =>
  terms.computer ? (isComputer(terms, side) ? 'computer' : 'you') : side;

export function tellMove(terms: Terms, game: Game, house: House): Phrase {
  const { last, seeds, captured } = moveOf(game, house);
  const who = whoIs(terms, game.position.turn);
  return phrase('play-told', { who, from: letterOf(house), to: letterOf(last), seeds, captured });
}

/** The board as the last turn left it, before the rows went into the stores. */
export function lastBoardOf({ terms, turns, games }: Match): Board {
  if (turns.length === 0) return terms.start;
  const before = itemAt(games, -2);
  const steps = playTurn(before, itemAt(turns, -1)).steps.filter(({ kind }) => kind !== 'sweep');
  return steps.length > 0 ? itemAt(steps, -1).board : before.position;
}

export function tellEnding(match: Match, { by, winner }: Outcome): Phrase {
  const game = gameOf(match);
  const { turn } = game.position;
  if (by === 'no-move') {
    const why = seedsInRow(lastBoardOf(match), turn) === 0 ? 'no-seeds' : 'cannot-feed';
    return phrase(`play-ending-${why}`, { who: whoIs(match.terms, turn) });
  }
  const who = winner === 'draw' ? winner : whoIs(match.terms, winner);
  return phrase(`play-ending-${by}`, { who, goal: goalOf(game) });
}

/** A side's final score, and the sum that led to it. */
export function tellScore(match: Match, side: Side): Phrase {
  const store = lastBoardOf(match).stores[side];
  const score = gameOf(match).position.stores[side];
  return phrase('play-sum', { who: whoIs(match.terms, side), store, row: score - store, score });
}

export function tellWinner(terms: Terms, { winner }: Outcome): Phrase {
  return phrase('play-winner', { who: winner === 'draw' ? winner : whoIs(terms, winner) });
}
