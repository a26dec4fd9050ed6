import { expect, test } from 'vitest';
import { hintFor } from '../../../../../src/features/play/model/opponent/hint.ts';
import { chooseMove } from '../../../../../src/features/play/model/opponent/index.ts';
import { turningPoints } from '../../../../../src/features/play/model/opponent/turning-points.ts';
import {
  formatMoves,
  houseOf,
  legalMoves,
  play,
  replay,
  startGame,
} from '../../../../../src/rules/index.ts';
import { seededRandom } from '../../../../../src/shared/random.ts';
import { unwrap } from '../../../../../src/shared/result.ts';
import { gameAt } from '../../../positions.ts';

test.each([
  ['wins', 0, '3-0-0-0-0-1-1-0-0-5-5-0-23-10-S', 'F'],
  ['captures', 7, '3-1-0-5-2-4-1-2-1-6-0-3-12-8-S', 'D'],
  ['only', 0, '2-0-0-0-3-0-0-0-0-0-0-0-21-22-S', 'E'],
  ['prepares', 2, '1-0-0-0-0-2-1-0-0-0-0-0-20-20-S', 'A'],
  ['safe', 2, '1-0-4-0-0-0-0-0-0-0-4-1-10-10-S', 'A'],
  ['quiet', 0, '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', 'F'],
  ['safer', 2, '1-1-0-0-0-1-0-0-0-0-2-2-10-10-S', 'B'],
  ['later', 2, '1-0-4-0-0-0-0-0-0-0-4-1-10-10-S', 'C'],
])('a hint gives its reason: %s', (reason, seeds, line, letter) => {
  expect(hintFor(gameAt(line), houseOf(letter)).reason).toEqual({
    id: `play-hint-${reason}`,
    values: { letter, seeds },
  });
});

test('a missed chain is a turning point, and so is one that was seen', () => {
  const game = gameAt('3-1-0-5-2-0-1-2-1-6-4-3-12-8-S');
  for (const [house, found] of [
    [0, false],
    [3, true],
  ]) {
    const [point] = turningPoints(game, [house], ['south']);
    expect(point).toMatchObject({ index: 0, played: house, found });
    expect(point.rated.filter(({ good }) => good)).toMatchObject([{ house: 3 }]);
  }
  expect(turningPoints(game, [0], ['north'])).toEqual([]);
});

test.each(['a', 'b', 'c', 'd'])('a whole game has two or three, well apart: %s', (seed) => {
  const thinking = { level: 2, timeMs: 0, random: seededRandom(seed), now: () => 0 };
  const moves = [];
  for (let game = startGame(); !game.outcome; game = unwrap(play(game, moves.at(-1))).game) {
    moves.push(chooseMove(game, thinking));
  }
  const points = turningPoints(startGame(), moves, ['north']);
  expect([2, 3]).toContain(points.length);
  expect(points[1].index - points[0].index).toBeGreaterThan(4);
  for (const { rated, index, played } of points) {
    const game = unwrap(replay(startGame(), formatMoves(moves.slice(0, index))));
    for (const { house, reply } of rated) {
      const replies = legalMoves(unwrap(play(game, house)).game);
      expect(replies.length > 0 ? replies : [undefined]).toContain(reply);
    }
    expect([game.position.turn, played]).toEqual(['north', moves[index]]);
    expect(rated.map(({ house }) => house)).toEqual(legalMoves(game));
    expect(new Set(rated.map(({ good }) => good)).size).toBe(2);
  }
});
