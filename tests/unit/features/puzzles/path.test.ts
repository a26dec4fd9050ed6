import { expect, test } from 'vitest';
import { PUZZLES } from '../../../../src/features/puzzles/model/collection.ts';
import {
  nextPuzzle,
  puzzleOfTheDay,
  stockWithId,
} from '../../../../src/features/puzzles/model/path.ts';
import { idOf } from '../../../../src/features/puzzles/model/stock-puzzle.ts';
import { range } from '../../../../src/shared/lists.ts';

test('the next puzzle is the first unsolved one further on', () => {
  expect(idOf(nextPuzzle(new Set()))).toBe('capture-1');
  expect(idOf(nextPuzzle(new Set(['chain-2']), stockWithId('chain-1')))).toBe('chain-3');
  expect(idOf(nextPuzzle(new Set(['capture-1']), PUZZLES.at(-1)))).toBe('capture-2');
  expect(nextPuzzle(new Set(PUZZLES.map(idOf)))).toBeUndefined();
});

test('the puzzle of the day lasts from midnight to midnight', () => {
  const at = (...time) => puzzleOfTheDay(new Date(2027, 2, ...time));
  expect(at(28, 0, 0)).toBe(at(28, 23, 59));
  expect(at(29, 0, 0).theme).not.toBe(at(28, 23, 59).theme);
});

test('every puzzle has its day before any comes back', () => {
  const days = range(1, PUZZLES.length).map((day) => puzzleOfTheDay(new Date(2027, 0, day)));
  expect(new Set(days).size).toBe(PUZZLES.length);
});

test('a clock that has been reset still gives a puzzle', () => {
  expect(PUZZLES).toContain(puzzleOfTheDay(new Date(1969, 11, 31)));
});
