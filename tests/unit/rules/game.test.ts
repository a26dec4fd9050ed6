import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  agreeToStop,
  formatPosition,
  isStalled,
  legalMoves,
  play,
  replay,
  seedsInPlay,
  startGame,
} from '../../../src/rules/index.ts';
import { sum } from '../../../src/shared/lists.ts';
import { unwrap } from '../../../src/shared/result.ts';
import { anyPosition, anyRules, gameAt, playAt } from '../positions.ts';

const SLAM = '1-0-0-0-0-2-1-2-0-0-0-0-21-21-S';
const HUNGRY = '2-0-0-0-3-0-0-0-0-0-0-0-21-22-S';
const NEARLY_WON = '3-0-0-0-0-1-1-0-0-5-5-0-23-10-S';

describe('a move', () => {
  test.each([
    ['turns the corner', '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', 'E', '4-4-4-4-0-5-5-5-5-4-4-4-0-0-N'],
    ['takes a chain', '3-1-0-5-2-4-1-2-1-6-0-3-12-8-S', 'D', '3-1-0-0-3-5-0-0-0-6-0-3-19-8-N'],
    ['stops at a gap', '0-0-0-0-1-3-1-0-1-0-0-4-20-18-S', 'F', '0-0-0-0-1-0-2-1-0-0-0-4-22-18-N'],
    ['skips its start', '0-0-0-0-0-12-3-3-3-3-3-3-9-9-S', 'F', '1-1-1-1-1-0-5-4-4-4-4-4-9-9-N'],
    ['spares a grand slam', SLAM, 'F', '1-0-0-0-0-0-2-3-0-0-0-0-21-21-N'],
  ])('%s', (_, before, letter, after) => {
    expect(formatPosition(playAt(before, letter).game.position)).toBe(after);
  });

  test('narrates a capture seed by seed', () => {
    const { steps } = playAt('0-0-0-0-1-3-1-0-1-0-0-4-20-18-S', 'F');
    expect(steps.map(({ kind, hand }) => `${kind} ${hand}`).join(', ')).toBe(
      'lift 3, drop 2, drop 1, drop 0, gather 2, chain-end 2, store 1, store 0',
    );
    expect(steps[5]).toMatchObject({ house: 7, why: 'too-few' });
  });

  test.each([
    ['1-1-0-0-0-0-1-1-0-0-0-0-0-0-S', 'A', 'own-side'],
    ['1-0-0-0-0-1-0-1-0-0-0-0-0-0-S', 'F', 'too-few'],
    ['1-0-0-0-0-1-3-1-0-0-0-0-0-0-S', 'F', 'too-many'],
    [SLAM, 'F', 'grand-slam'],
  ])('says why %s %s captures nothing', (line, letter, why) => {
    expect(playAt(line, letter).steps.at(-1)).toMatchObject({ kind: 'no-capture', why });
  });

  test.each([
    [0, 'must-feed'],
    [1, 'empty-house'],
    [6, 'not-your-house'],
    [12, 'not-a-house'],
    [0.5, 'not-a-house'],
  ])('from house %s is refused as %s', (house, reason) => {
    expect(play(gameAt(HUNGRY), house)).toEqual({ ok: false, error: { reason } });
  });

  test('makes and loses no seed at any step, and leaves its game as it was', async () => {
    const property = fc.property(anyPosition, anyRules, (position, rules) => {
      const game = startGame(position, rules);
      const before = structuredClone(game);
      for (const house of legalMoves(game)) {
        const { steps, game: after } = unwrap(play(game, house));
        const totals = steps.map(({ board, hand }) => seedsInPlay(board) + hand);
        expect(new Set(totals)).toEqual(new Set([seedsInPlay(position)]));
        expect(after.position).toMatchObject(steps.at(-1).board);
      }
      expect(game).toEqual(before);
    });
    await fc.assert(property, { numRuns: 500 });
  });
});

describe('the end', () => {
  test.each([
    [SLAM, 'F', { grandSlam: 'captured' }, 'south majority 27-21'],
    [HUNGRY, 'A', { feeding: false }, 'south no-move 26-22'],
    ['0-0-0-0-0-1-3-1-0-0-0-0-22-21-S', 'F', {}, 'north no-move 22-26'],
    ['0-0-0-0-0-1-0-0-0-0-0-1-23-23-S', 'FfAaBbCcDdEe', {}, 'draw repetition 24-24'],
    [NEARLY_WON, 'F', {}, 'south majority 28-20'],
    ['3-3-3-3-3-1-1-3-3-3-3-3-8-8-S', 'F', { finish: 10 }, 'south target 10-8'],
    ['1-0-0-0-0-0-0-0-0-0-0-0-0-0-S', '', {}, 'south no-move 1-0'],
  ])('of %s after "%s" with %o is %s', (line, moves, rules, ending) => {
    const game = unwrap(replay(gameAt(line, rules), moves));
    const { south, north } = game.position.stores;
    expect(`${game.outcome.winner} ${game.outcome.by} ${south}-${north}`).toBe(ending);
    expect(legalMoves(game)).toEqual([]);
    expect(play(game, 0)).toEqual({ ok: false, error: { reason: 'game-over' } });
  });

  test('waits while a far house can still feed', () => {
    expect(legalMoves(playAt('0-0-0-0-0-1-0-0-0-0-2-0-23-22-S', 'F').game)).toEqual([10]);
  });

  test('waits past 25 when playing to the last seed', () => {
    expect(playAt(NEARLY_WON, 'F', { finish: 'last-seed' }).game.outcome).toBeUndefined();
  });

  test('by agreement adds each row to its store', () => {
    const { game } = unwrap(agreeToStop(gameAt(NEARLY_WON)));
    expect(game.outcome).toEqual({ winner: 'south', by: 'agreement' });
    expect(game.position.stores).toEqual({ south: 27, north: 21 });
    expect(sum(game.position.houses)).toBe(0);
  });

  test('is offered after exactly 40 moves with no capture', () => {
    const stalledAfter = (game, moves) => {
      if (isStalled(game)) return moves;
      const next = legalMoves(game).map((house) => unwrap(play(game, house)));
      for (const { steps, game: after } of next) {
        const found = steps.at(-1).kind === 'no-capture' && stalledAfter(after, moves + 1);
        if (found) return found;
      }
      return undefined;
    };
    expect(stalledAfter(startGame(), 0)).toBe(40);
  });
});

test('a replay names the move that is refused', () => {
  expect(replay(startGame(), 'FfF?').error).toEqual({
    reason: 'empty-house',
    index: 2,
    letter: 'F',
  });
  expect(replay(startGame(), 'F?').error.reason).toBe('not-a-house');
});
