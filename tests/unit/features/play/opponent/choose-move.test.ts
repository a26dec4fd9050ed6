import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseMove } from '../../../../../src/features/play/model/opponent/index.ts';
import { STRENGTHS } from '../../../../../src/features/play/model/opponent/strengths.ts';
import { FastGame } from '../../../../../src/rules/fast-game.ts';
import { legalMoves, letterOf, play, startGame } from '../../../../../src/rules/index.ts';
import { seededRandom } from '../../../../../src/shared/random.ts';
import { unwrap } from '../../../../../src/shared/result.ts';
import { greedyPlayer, match, openings } from '../../../../bench/matches.ts';
import { anyPosition, anyRules, gameAt } from '../../../positions.ts';

/** A clock that moves on a millisecond each time it is read. */
function ticking() {
  let time = 0;
  return () => time++;
}

const choose = (game, level, timeMs = 10, random = seededRandom(1)) =>
  chooseMove(game, { level, timeMs, random, now: ticking() });

const playerAt = (level) => {
  const random = seededRandom(level);
  return (game) => choose(game, level, 1, random);
};

test('every level plays a legal move under every rule option, even with no time', async () => {
  await fc.assert(
    fc.property(anyPosition, anyRules, fc.constantFrom(0, 2, NaN), (position, rules, timeMs) => {
      const game = startGame(position, rules);
      fc.pre(!game.outcome);
      for (const level of STRENGTHS)
        expect(legalMoves(game)).toContain(choose(game, level, timeMs));
    }),
  );
});

test('a game that is over is refused', () => {
  expect(() => choose(gameAt('1-0-0-0-0-0-1-0-0-0-0-0-25-21-S'), 3)).toThrow('game is over');
});

test('level 5 stops when its time is up', () => {
  const now = ticking();
  chooseMove(startGame(), { level: 5, timeMs: 50, random: seededRandom(1), now });
  expect(now()).toBeGreaterThan(45);
  expect(now()).toBeLessThan(53);
});

test('level 5 gives the same move for the same game and clock', () => {
  const games = [startGame(), gameAt('3-1-0-5-2-4-1-2-1-6-0-3-12-8-S')];
  expect(games.map((game) => choose(game, 5))).toEqual(games.map((game) => choose(game, 5)));
});

test.each([
  ['a grand slam that captures', '1-0-0-0-0-2-1-2-0-0-0-0-21-21-S', { grandSlam: 'captured' }, 'F'],
  ['no duty to feed', '2-0-0-0-3-0-0-0-0-0-0-0-21-22-S', { feeding: false }, 'A'],
  ['a target', '3-3-3-3-3-1-1-3-3-3-3-3-8-8-S', { finish: 10 }, 'BF'],
])('levels 4 and 5 win at once by %s', (_, line, rules, winning) => {
  for (const level of [4, 5])
    expect(winning).toContain(letterOf(choose(gameAt(line, rules), level)));
});

test('level 1 overlooks a long capture that level 3 always sees', () => {
  const game = gameAt('3-1-0-5-2-0-1-2-1-6-4-3-12-8-S');
  const random = seededRandom('sight');
  const tries = (level) =>
    new Set(Array.from({ length: 30 }, () => choose(game, level, 1, random)));
  expect(tries(1).size).toBe(legalMoves(game).length);
  expect([...tries(3)].map(letterOf)).toEqual(['D']);
});

test('level 1 is gentle, and each level beats the one below', async () => {
  const starts = openings(8);
  expect((await match(playerAt(1), greedyPlayer(), starts)).percent).toBeLessThanOrEqual(20);
  for (const level of [2, 3, 4, 5]) {
    const { percent } = await match(playerAt(level), playerAt(level - 1), starts);
    expect(percent, `level ${level}`).toBeGreaterThanOrEqual(70);
  }
});

/** Whether the player to move can force a win within so many moves, by trying every line. */
const winsWithin = (game, moves) => game.moves().some((move) => winsBy(game, move, moves));

function winsBy(game, move, moves) {
  const loses = (reply) => {
    game.make(reply);
    const lost = game.isOver() ? game.margin() > 0 : winsWithin(game, moves - 2);
    game.unmake();
    return lost;
  };
  game.make(move);
  const won = game.isOver() ? game.margin() < 0 : moves > 2 && game.moves().every(loses);
  game.unmake();
  return won;
}

test('level 5 sees a forced win through, under every rule option', async () => {
  await fc.assert(
    fc.property(anyPosition, anyRules, (position, rules) => {
      let game = startGame(position, rules);
      fc.pre(!game.outcome && winsWithin(new FastGame(game), 5));
      while (!game.outcome) game = unwrap(play(game, choose(game, 5))).game;
      expect(game.outcome.winner).toBe(position.turn);
    }),
    { numRuns: 60 },
  );
});
