export { puzzleOf, type StockPuzzle } from './model/stock-puzzle.ts';
export { stockWithId } from './model/path.ts';
export { reviewPuzzle } from './model/review.ts';
export { puzzleRound } from './model/round.ts';
export { themesFor } from './model/readiness.ts';
