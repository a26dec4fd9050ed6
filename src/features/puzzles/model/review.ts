import type { Game } from '../../../rules/index.ts';
import { answersOf, flawOf } from './prover.ts';
import type { Puzzle, RatedMove } from './puzzle.ts';

/** The plainest goals come first. */
const PLAIN_THEMES = ['capture', 'biggest', 'chain', 'save'] as const;

/**
 * Poses any moment of any game, for either side and under any rules. It gets a theme's plain goal
 * if just the good moves meet that goal, and otherwise asks for a strong move.
 */
export function reviewPuzzle(game: Game, rated: readonly RatedMove[]): Puzzle {
  const general: Puzzle = { theme: 'review', game, rated };
  const good = answersOf(general).join();
  const fits = (puzzle: Puzzle): boolean => !flawOf(puzzle) && answersOf(puzzle).join() === good;
  return PLAIN_THEMES.map((theme) => ({ theme, game })).find(fits) ?? general;
}
