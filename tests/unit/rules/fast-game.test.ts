import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FastGame } from '../../../src/rules/fast-game.ts';
import {
  HOUSES,
  legalMoves,
  opponentOf,
  play,
  replay,
  rowOf,
  startGame,
  stepsOfKind,
} from '../../../src/rules/index.ts';
import { unwrap } from '../../../src/shared/result.ts';
import { anyPosition, anyRules, gameAt } from '../positions.ts';

const leadOf = ({ stores, turn }) => stores[turn] - stores[opponentOf(turn)];

function expectSame(fast, game) {
  const { houses, turn } = game.position;
  expect(fast.isOver()).toBe(game.outcome !== undefined);
  if (game.outcome) return expect(fast.margin()).toBe(leadOf(game.position));
  expect([HOUSES.map((house) => fast.seedsIn(house)), fast.lead(), fast.moves()]).toEqual([
    [...rowOf(turn), ...rowOf(opponentOf(turn))].map((house) => houses[house]),
    leadOf(game.position),
    legalMoves(game).map((house) => house % 6),
  ]);
}

test('the fast game follows `play` under every rule option, and takes each move back', async () => {
  const choices = fc.array(fc.nat(59), { minLength: 60, maxLength: 60 });
  await fc.assert(
    fc.property(anyPosition, anyRules, choices, (position, rules, chosen) => {
      const games = [startGame(position, rules)];
      fc.pre(!games[0].outcome);
      const fast = new FastGame(games[0]);
      for (const choice of chosen) {
        const moves = legalMoves(games[0]);
        if (moves.length === 0) break;
        const house = moves[choice % moves.length];
        const { steps, game } = unwrap(play(games[0], house));
        const captured = stepsOfKind(steps, 'store').length;
        const slam = stepsOfKind(steps, 'no-capture')[0]?.why === 'grand-slam';
        expect([fast.attacks(house % 6), fast.make(house % 6)]).toEqual([
          captured > 0 || slam,
          captured,
        ]);
        expectSame(fast, game);
        games.unshift(game);
      }
      for (const game of games.slice(1)) {
        fast.unmake();
        expectSame(fast, game);
      }
    }),
    { numRuns: 400 },
  );
});

test('a position from before the search counts towards a repetition', () => {
  const game = unwrap(replay(gameAt('0-0-0-0-0-1-0-0-0-0-0-1-23-23-S'), 'FfAaBbCcDdE'));
  const fast = new FastGame(game);
  expect(fast.isOver()).toBe(false);
  fast.make(4);
  expect([fast.isOver(), fast.margin()]).toEqual([true, 0]);
});
