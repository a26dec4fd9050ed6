import { answersOf, judge } from '../../src/features/puzzles/model/prover.ts';
import type { Puzzle } from '../../src/features/puzzles/model/puzzle.ts';
import { HOUSES, seedsIn } from '../../src/rules/index.ts';
import { moveOf } from '../../src/rules/move.ts';
import { itemAt, sum } from '../../src/shared/lists.ts';

/** Moving one seed changes two houses, so this allows for two seeds moved. */
const NEARLY_THE_SAME = 4;

/** What a child would remember of a puzzle. */
export interface Likeness {
  readonly puzzle: Puzzle;
  readonly idea: string;
}

export function likenessOf(puzzle: Puzzle): Likeness {
  const answer = itemAt(answersOf(puzzle), 0);
  const { from = puzzle.game } = judge(puzzle, answer);
  const { house, seeds, chain } = moveOf(from, answer);
  return { puzzle, idea: [puzzle.theme, house, seeds, ...chain].join() };
}

const distance = ({ game: one }: Puzzle, { game: other }: Puzzle): number =>
  sum(
    HOUSES.map((house) => Math.abs(seedsIn(one.position, house) - seedsIn(other.position, house))),
  );

/** Twins have nearly the same houses, or share a theme and are solved by the very same sowing. */
export const areTwins = (one: Likeness, other: Likeness): boolean =>
  one.idea === other.idea || distance(one.puzzle, other.puzzle) <= NEARLY_THE_SAME;
