import type { Level } from '../../../exercises/model/skills.ts';
import { houseOf, parsePosition, startGame } from '../../../rules/index.ts';
import { unwrap } from '../../../shared/result.ts';
import type { Puzzle } from './puzzle.ts';
import type { Theme } from './themes.ts';

/** A puzzle as content/puzzles.json keeps it. */
export interface StockPuzzle {
  readonly theme: Theme;
  /** Counts from 1 within the theme, and is never changed or used again. */
  readonly number: number;
  readonly level: Level;
  readonly position: string;
  /** For `win`: within how many moves. */
  readonly moves?: number;
  /** For `before`: the letter of the house where the last seed fell. */
  readonly last?: string;
}

/** The permanent id, such as `chain-7`. */
export const idOf = ({ theme, number }: StockPuzzle): string => `${theme}-${number}`;

export function puzzleOf(stock: StockPuzzle): Puzzle {
  const { theme, moves } = stock;
  const game = startGame(unwrap(parsePosition(stock.position)));
  const last = houseOf(stock.last ?? '');
  if (theme !== 'win' && theme !== 'before') return { theme, game };
  if (theme === 'win' && moves !== undefined) return { theme, game, moves };
  if (theme === 'before' && last !== undefined) return { theme, game, last };
  throw new Error(`Puzzle ${idOf(stock)} lacks its "${theme === 'win' ? 'moves' : 'last'}"`);
}
