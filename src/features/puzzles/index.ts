export { puzzleOf, type Entry } from './model/entry.ts';
export { entryWithId } from './model/path.ts';
export { reviewPuzzle } from './model/review.ts';
export { puzzleRound } from './model/round.ts';
export { questionFrom, tabulate, type PuzzleTable } from './model/table.ts';
