import { expect, test } from 'vitest';
import {
  formatMoves,
  formatPosition,
  legalMoves,
  replay,
  startGame,
} from '../../src/rules/index.ts';
import { unwrap } from '../../src/shared/result.ts';
import { gameAt, playAt } from '../unit/positions.ts';
import { describeCases, readLines } from './cases.ts';

describeCases('the rules agree with the reference', () => {
  test('on single moves', () => {
    for (const { before, legal, move, after, over } of readLines('moves.jsonl')) {
      const { game } = playAt(before, move);
      expect([
        formatMoves(legalMoves(gameAt(before))),
        formatPosition(game.position),
        game.outcome !== undefined,
      ]).toEqual([legal, after, over]);
    }
  });

  test.each(['games.jsonl', 'played-games.jsonl'])('on %s', (file) => {
    for (const { moves, stores, winner, by } of readLines(file)) {
      const { position, outcome } = unwrap(replay(startGame(), moves));
      expect(outcome?.by ?? null).toBe(by);
      if (stores) expect([position.stores.south, position.stores.north]).toEqual(stores);
      if (winner) expect(outcome.winner).toBe(winner);
    }
  });
});
