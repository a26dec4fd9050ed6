import stocks from '../../../../content/puzzles.json' with { type: 'json' };
import type { StockPuzzle } from './stock-puzzle.ts';

/** Along the path: by theme, and from easy to hard. tests/content/puzzles.test.ts proves each. */
export const PUZZLES = stocks as readonly StockPuzzle[];
