import { choicesOf, solutionOf } from '../../src/features/puzzles/model/prover.ts';
import type { Puzzle } from '../../src/features/puzzles/model/puzzle.ts';
import { sum } from '../../src/shared/lists.ts';

const PER_CHOICE = 3;
const PER_FURTHER_MOVE = 20;

/** A rough measure of the work: seeds to look at, houses to try, and moves to see ahead. */
export const difficultyOf = (puzzle: Puzzle): number =>
  sum(puzzle.game.position.houses) +
  PER_CHOICE * choicesOf(puzzle).length +
  PER_FURTHER_MOVE * (solutionOf(puzzle).length - 1);
