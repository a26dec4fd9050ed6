import {
  type Board,
  goalOf,
  letterOf,
  opponentOf,
  type Outcome,
  ownerOf,
  type RuleSet,
  seedsInRow,
  type Side,
} from '../../../rules/index.ts';
import type { Move } from '../../../rules/move.ts';
import { itemAt } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { gameOf, isComputer, lastMoveOf, type Match, playTurn, type Terms } from './match.ts';

/** What the messages need to name a side. The computer goes by the animal of its level. */
export const whoIs = (terms: Terms, side: Side | 'draw'): { who: string; level: number } => ({
  who: terms.computer && side !== 'draw' ? (isComputer(terms, side) ? 'computer' : 'you') : side,
  level: terms.computer?.level ?? 0,
});

export const tellMove = (terms: Terms, { house, last, seeds, captured }: Move): Phrase =>
  phrase('play-told', {
    ...whoIs(terms, ownerOf(house)),
    from: letterOf(house),
    to: letterOf(last),
    seeds,
    captured,
  });

/** The board as the last turn left it, before the rows went into the stores. */
export function lastBoardOf({ terms, turns, games }: Match): Board {
  if (turns.length === 0) return terms.start;
  const before = itemAt(games, -2);
  const steps = playTurn(before, itemAt(turns, -1)).steps.filter(({ kind }) => kind !== 'sweep');
  return steps.length > 0 ? itemAt(steps, -1).board : before.position;
}

/** What came of the last move, if it was a grand slam. */
function slamOf(match: Match): RuleSet['grandSlam'] | undefined {
  const move = lastMoveOf(match);
  if (!move) return undefined;
  const { house, miss, captured, sown } = move;
  if (miss) return miss.why === 'grand-slam' ? 'spared' : undefined;
  return captured === seedsInRow(sown, opponentOf(ownerOf(house))) ? 'captured' : undefined;
}

export function tellEnding(match: Match, { by, winner }: Outcome): Phrase {
  const game = gameOf(match);
  const { turn } = game.position;
  const stuck = seedsInRow(lastBoardOf(match), turn) === 0 ? 'no-seeds' : 'cannot-feed';
  const why = by === 'no-move' ? stuck : by;
  const side = by === 'no-move' ? turn : winner;
  const who = whoIs(match.terms, side);
  return phrase(`play-ending-${slamOf(match) ?? why}`, { ...who, why, goal: goalOf(game) });
}

/** A side's final score, and the sum that led to it. */
export function tellScore(match: Match, side: Side): Phrase {
  const store = lastBoardOf(match).stores[side];
  const score = gameOf(match).position.stores[side];
  return phrase('play-sum', { ...whoIs(match.terms, side), store, row: score - store, score });
}

export const tellWinner = (terms: Terms, { winner }: Outcome): Phrase =>
  phrase('play-winner', whoIs(terms, winner));
