import { expect, test } from 'vitest';
import { findPuzzles } from '../../../../scripts/puzzles/finder.ts';
import { PUZZLES } from '../../../../src/features/puzzles/model/collection.ts';
import { flawOf } from '../../../../src/features/puzzles/model/prover.ts';
import { idOf, puzzleOf } from '../../../../src/features/puzzles/model/stock-puzzle.ts';

test('a second run changes nothing, whatever its seed', () => {
  expect(findPuzzles(PUZZLES, { seed: 'another', perLevel: 4 })).toEqual(PUZZLES);
});

test('a gap is filled from the seed, under a new number, and the rest stay as they are', () => {
  const kept = PUZZLES.filter((stock) => idOf(stock) !== 'capture-6');
  const search = { seed: 'another', perLevel: 4 };
  const stocks = findPuzzles(kept, search);
  const added = stocks.filter((stock) => !kept.includes(stock));

  expect(stocks).toEqual(expect.arrayContaining(kept));
  expect(added.map(idOf)).toEqual(['capture-13']);
  expect(flawOf(puzzleOf(added[0]))).toBeUndefined();
  expect(findPuzzles(kept, search)).toEqual(stocks);
});
