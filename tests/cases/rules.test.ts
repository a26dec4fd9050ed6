import { expect, test } from 'vitest';
import {
  formatMoves,
  formatPosition,
  legalMoves,
  play,
  replay,
  startGame,
} from '../../src/rules/index.ts';
import { sum } from '../../src/shared/lists.ts';
import { unwrap } from '../../src/shared/result.ts';
import { gameAt, playAt } from '../unit/positions.ts';
import { describeCases, readJson, readLines } from './cases.ts';

const perft = (game, depth) =>
  depth === 1
    ? legalMoves(game).length
    : sum(legalMoves(game).map((house) => perft(unwrap(play(game, house)).game, depth - 1)));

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

  test('on counts of move sequences', () => {
    for (const { position, counts } of readJson('perft.json')) {
      const shallow = counts.filter((count) => count < 40_000);
      expect(shallow.map((_, index) => perft(gameAt(position), index + 1))).toEqual(shallow);
    }
  });
});
