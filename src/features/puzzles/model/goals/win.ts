import {
  type Game,
  goalOf,
  type House,
  legalMoves,
  letterOf,
  play,
  type Side,
} from '../../../../rules/index.ts';
import { biggestFirst, type Move, moveOf, movesOf } from '../../../../rules/move.ts';
import { range } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { unwrap } from '../../../../shared/result.ts';
import type { Goal, PuzzleOf } from '../puzzle.ts';
import { pointAtLanding } from './remarks.ts';

/** Searches every line: can `side` win with at most `moves` more moves, whatever the replies? */
function winsWithin(game: Game, side: Side, moves: number): boolean {
  if (game.outcome) return game.outcome.winner === side;
  if (moves === 0) return false;
  const ownTurn = game.position.turn === side;
  const wins = (house: House): boolean =>
    winsWithin(unwrap(play(game, house)).game, side, ownTurn ? moves - 1 : moves);
  return ownTurn ? legalMoves(game).some(wins) : legalMoves(game).every(wins);
}

/** The fewest moves in which `side` is sure to win, or Infinity if it takes more than `limit`. */
const movesToWin = (game: Game, side: Side, limit: number): number =>
  range(0, limit).find((moves) => winsWithin(game, side, moves)) ?? Infinity;

/** The reply that holds out longest; among those, the one that captures most. */
function bestDefence(game: Game, side: Side, limit: number): { reply: Move; moves: number } {
  return biggestFirst(movesOf(game))
    .map((reply) => ({ reply, moves: movesToWin(reply.after, side, limit) }))
    .reduce((best, other) => (other.moves > best.moves ? other : best));
}

export const win: Goal<PuzzleOf<'win'>> = {
  poses: ({ game, moves }) => movesToWin(game, game.position.turn, moves) === moves,
  ask: ({ game, moves }) => phrase('puzzle-ask-win', { moves, target: goalOf(game) }),
  judge({ game, moves }, house) {
    const side = game.position.turn;
    const { after } = moveOf(game, house);
    const score = after.position.stores[side];
    if (after.outcome) {
      const met = after.outcome.winner === side;
      const why = met ? phrase('puzzle-right-win', { score }) : phrase('puzzle-ends-game');
      return { met, line: [house], why };
    }
    if (moves === 1)
      return { met: false, line: [house], why: phrase('puzzle-short-win', { score }) };

    const { reply, moves: left } = bestDefence(after, side, moves - 1);
    const line = [house, reply.house];
    if (left === Infinity) {
      return {
        met: false,
        line,
        why: phrase('puzzle-escapes-win', { house: letterOf(reply.house) }),
      };
    }
    if (left === 0) {
      return {
        met: true,
        line,
        why: phrase('puzzle-right-win', { score: reply.after.position.stores[side] }),
      };
    }
    const next = { theme: 'win', game: reply.after, moves: left } as const;
    return { met: true, line, why: phrase('puzzle-right-on-the-way', { score }), next };
  },
  firstStep: pointAtLanding,
};
