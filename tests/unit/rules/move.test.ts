import { expect, test } from 'vitest';
import { houseOf } from '../../../src/rules/index.ts';
import { moveOf, riskOf } from '../../../src/rules/move.ts';
import { gameAt } from '../positions.ts';

test('a move tells its landing, its chain and its risk', () => {
  const move = moveOf(gameAt('3-1-1-5-2-4-1-2-1-6-0-3-12-7-S'), houseOf('D'));
  expect(move).toMatchObject({ last: houseOf('c'), chain: [2, 3, 2], captured: 7, laps: false });
  expect(riskOf(move)).toBe(4);
});
