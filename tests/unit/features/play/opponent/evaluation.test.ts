import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  evaluationFrom,
  rowFor,
  SEED,
  UNITS,
} from '../../../../../src/features/play/model/opponent/evaluation.ts';
import weights from '../../../../../src/features/play/model/opponent/weights.json' with { type: 'json' };
import { FastGame } from '../../../../../src/rules/fast-game.ts';
import { HOUSES, startGame } from '../../../../../src/rules/index.ts';
import { range, sum } from '../../../../../src/shared/lists.ts';
import { anyPosition } from '../../../positions.ts';

test('the packed arithmetic gives what the network gives when it is written out', async () => {
  const evaluate = evaluationFrom(weights);
  await fc.assert(
    fc.property(anyPosition, (position) => {
      const start = startGame(position, { finish: 'last-seed' });
      fc.pre(!start.outcome);
      const game = new FastGame(start);
      const voices = range(0, UNITS - 1).map((unit) => {
        const total = sum(HOUSES.map((house) => weights[rowFor(house, game.seedsIn(house))][unit]));
        return Math.max(0, total) * (unit % 2 ? -1 : 1);
      });
      expect(evaluate(game)).toBe(game.lead() * SEED + sum(voices));
    }),
    { numRuns: 300 },
  );
});
