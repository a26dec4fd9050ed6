import { describe, expect, it } from 'vitest';
import { FastGame } from '../../../src/rules/fast-game.ts';
import { legalMoves, play } from '../../../src/rules/index.ts';
import { sum } from '../../../src/shared/lists.ts';
import { unwrap } from '../../../src/shared/result.ts';
import { perft as fastPerft } from '../../bench/perft.ts';
import { gameAt } from '../positions.ts';

/**
 * How many sequences of 1, 2, 3… moves there are from a position. A game that ends counts only at
 * the depth where it ends. Computed by OpenSpiel's Oware, and checked against Aalina 2.1.
 */
// prettier-ignore
const COUNTS = [
  ['4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', [6, 36, 190, 1014, 5219, 27332, 139157, 711414]],
  ['0-0-4-0-2-0-0-0-0-34-0-2-2-4-N', [2, 10, 38, 201, 1004, 5033, 25333, 124122, 623425]],
  ['18-0-0-3-18-0-0-1-1-1-1-0-5-0-S', [3, 15, 65, 310, 1358, 6565, 29669, 142773, 665233]],
  ['3-3-7-1-1-0-0-0-0-0-0-0-22-11-S', [1, 4, 20, 61, 270, 732, 3023, 8536, 33336]],
  ['0-0-0-0-0-3-0-0-0-4-0-15-12-14-N', [2, 5, 19, 33, 123, 348, 1459, 4874, 19032]],
  ['0-0-0-0-2-1-1-2-0-0-0-3-20-19-S', [2, 4, 10, 13, 38, 91, 275, 684, 1914, 5398, 14419, 39604, 103807, 283903]],
  ['1-1-0-0-0-0-1-0-1-0-0-0-22-22-S', [2, 4, 6, 12, 24, 42, 70, 140, 288, 526, 960, 1845, 3337, 5348, 9487, 16676, 29125, 48746, 82382, 151586, 253312, 429540]],
];

const perft = (game, depth) =>
  depth === 1
    ? legalMoves(game).length
    : sum(legalMoves(game).map((house) => perft(unwrap(play(game, house)).game, depth - 1)));

describe.each(COUNTS)('the move sequences from %s', (position, counts) => {
  it('are as many by the rules', () => {
    const shallow = counts.filter((count) => count < 40_000);
    expect(shallow.map((_, index) => perft(gameAt(position), index + 1))).toEqual(shallow);
  });

  it('are as many in the fast game', () => {
    const game = new FastGame(gameAt(position));
    expect(counts.map((_, index) => fastPerft(game, index + 1))).toEqual(counts);
  });
});
