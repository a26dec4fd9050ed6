import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STORE } from '../../../../src/exercises/model/kind.ts';
import { mark } from '../../../../src/exercises/model/marking.ts';
import {
  answersOf,
  flawOf,
  judge,
  solutionOf,
} from '../../../../src/features/puzzles/model/prover.ts';
import { questionOf } from '../../../../src/features/puzzles/model/question.ts';
import { reviewPuzzle } from '../../../../src/features/puzzles/model/review.ts';
import { puzzleRound } from '../../../../src/features/puzzles/model/round.ts';
import { formatMoves, houseOf, legalMoves, startGame } from '../../../../src/rules/index.ts';
import { anyPosition, anyRules, gameAt } from '../../positions.ts';

const puzzleAt = (theme, line, more = {}) => ({ theme, game: gameAt(line), ...more });
const answers = (...given) => formatMoves(answersOf(puzzleAt(...given)));
const tried = (puzzle, letter) => {
  const { line, aside, why } = judge(puzzle, houseOf(letter));
  return [formatMoves(line), ...(aside ? [aside.id] : []), why.id];
};

describe('goals, on positions worked out on paper', () => {
  // D takes 2 from a; E takes 3 + 2 from b and a; F makes 4 in c.
  const CAPTURES = '1-0-0-3-3-3-1-2-3-0-0-0-16-16-S';

  test('every move that meets the goal is accepted', () => {
    expect(answers('capture', CAPTURES)).toBe('DE');
    expect(answers('biggest', CAPTURES)).toBe('E');
    expect(answers('chain', CAPTURES)).toBe('E');
  });

  test('a wrong move is explained', () => {
    expect(tried(puzzleAt('capture', CAPTURES), 'A')).toEqual(['A', 'puzzle-miss-own-side']);
    expect(tried(puzzleAt('chain', CAPTURES), 'D')).toEqual(['D', 'puzzle-short-chain']);
    // c now holds 4, which reach the one seed in A.
    expect(tried(puzzleAt('capture', CAPTURES), 'F')).toEqual([
      'Fc',
      'puzzle-miss-too-many',
      'puzzle-punished',
    ]);
  });

  test('a capture without a lap does not solve a lap puzzle', () => {
    const puzzle = puzzleAt('lap', '0-0-0-0-2-12-1-4-4-4-4-4-6-7-S');
    expect(formatMoves(answersOf(puzzle))).toBe('F');
    expect(tried(puzzle, 'E')).toContain('puzzle-short-lap');
  });

  test('the grand slam is the wrong move', () => {
    const puzzle = puzzleAt('grand-slam', '0-0-0-0-3-3-1-1-1-0-0-0-18-21-S');
    expect(formatMoves(answersOf(puzzle))).toBe('E');
    expect(tried(puzzle, 'F')).toEqual(['F', 'puzzle-miss-grand-slam']);
  });

  test('a house left in danger is captured', () => {
    const puzzle = puzzleAt('save', '0-0-1-0-1-0-0-0-0-0-4-0-20-22-S');
    expect(formatMoves(answersOf(puzzle))).toBe('C');
    expect(tried(puzzle, 'E')).toEqual(['Ee', 'puzzle-punished']);
  });

  test('feeding must reach the other side, and give nothing away', () => {
    const puzzle = puzzleAt('feed', '1-1-5-1-0-6-0-0-0-0-0-0-13-21-S');
    expect(formatMoves(answersOf(puzzle))).toBe('C');
    expect(tried(puzzle, 'A')).toEqual(['A', 'puzzle-short-feed']);
    expect(tried(puzzle, 'F')).toEqual(['Ff', 'puzzle-punished']);
  });

  test('a sowing is traced back to the first empty house', () => {
    const puzzle = puzzleAt('before', '0-0-1-2-1-0-0-1-0-0-1-0-18-24-N', { last: houseOf('D') });
    expect(formatMoves(answersOf(puzzle))).toBe('B');
    expect(judge(puzzle, 1).from.position.houses.slice(0, 6)).toEqual([0, 2, 0, 1, 1, 0]);
    expect(questionOf(puzzle).judge([5]).show.at(-1)).toMatchObject({
      say: { id: 'puzzle-differs', values: { from: 'F', house: 'a' } },
      scene: { board: { board: puzzle.game.position, hops: { from: 5, count: 1 }, ringed: [6] } },
    });
    expect(judge(puzzle, 0).why.values).toEqual({ from: 'A', house: 'B' });
  });

  test('a trap holds against every reply, and is then sprung', () => {
    const puzzle = puzzleAt('trap', '0-0-0-3-3-3-0-0-0-0-1-0-20-18-S');
    expect(solutionOf(puzzle).map(({ why }) => why.id)[0]).toBe('puzzle-right-trap');
    expect(solutionOf(puzzle)).toHaveLength(2);
    expect(tried(puzzle, 'D')).toContain('puzzle-escapes-trap');
  });

  test('a win must take exactly as many moves as it says', () => {
    const line = '0-0-0-3-2-0-0-0-0-2-0-0-23-18-S';
    expect(answers('win', line, { moves: 2 })).toBe('D');
    expect(flawOf(puzzleAt('win', line, { moves: 3 }))).toBe('off-theme');
  });
});

test.each([
  ['forced', 'capture', '0-0-0-0-0-1-1-4-0-0-0-0-20-22-S'],
  ['off-theme', 'save', '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S'],
  ['unsolvable', 'trap', '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S'],
  ['no-wrong-move', 'capture', '0-0-0-0-2-1-1-4-0-0-0-0-20-20-S'],
])('a position is turned down as %s', (flaw, theme, line) => {
  expect(flawOf(puzzleAt(theme, line))).toBe(flaw);
});

describe('a moment from a game', () => {
  test('gets a plain goal when the good moves are just those that meet it', () => {
    const game = gameAt('1-0-0-3-3-3-1-2-3-0-0-0-16-16-S');
    const rate = (good) => legalMoves(game).map((house) => ({ house, good: house === good }));
    expect(reviewPuzzle(game, rate(4)).theme).toBe('biggest');
    expect(reviewPuzzle(game, rate(0)).theme).toBe('review');
  });

  test('can be any position, for either side and under any rules', async () => {
    await fc.assert(
      fc.property(anyPosition, anyRules, fc.nat(), (position, rules, choice) => {
        const game = startGame(position, rules);
        const moves = legalMoves(game);
        fc.pre(moves.length > 0);
        const good = moves[choice % moves.length];
        const rated = moves.map((house) => ({ house, good: house === good }));
        const question = puzzleRound(reviewPuzzle(game, rated)).deal([]);
        expect(moves.filter((house) => question.judge([house]).is === 'right')).toEqual([good]);
      }),
    );
  });
});

test('the follow-up goes on from the right answer that was really given', () => {
  const puzzle = puzzleAt('trap', '0-0-0-4-4-4-0-0-0-0-1-0-17-18-S');
  expect(answersOf(puzzle).length).toBeGreaterThan(1);
  for (const house of answersOf(puzzle)) {
    const { followUp } = questionOf(puzzle).judge([house]);
    expect(followUp.scene.board.board).toEqual(judge(puzzle, house).next.game.position);
  }
});

test('a tap on a store, an empty house or the far row is not a try', () => {
  const question = questionOf(puzzleAt('capture', '1-0-0-3-3-3-1-2-3-0-0-0-16-16-S'));
  const marks = [STORE, 1, 7, 0].map((place) => mark(question, [place]).is);
  expect(marks).toEqual(['unreadable', 'unreadable', 'unreadable', 'wrong']);
});
