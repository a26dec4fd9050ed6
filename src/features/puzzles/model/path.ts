import { LEVELS } from '../../../exercises/model/skills.ts';
import { itemAt } from '../../../shared/lists.ts';
import { PUZZLES } from './collection.ts';
import { idOf, type StockPuzzle } from './stock-puzzle.ts';
import { type Theme, THEMES } from './themes.ts';

export interface Solved {
  has(id: string): boolean;
}

export const stockWithId = (id: string): StockPuzzle | undefined =>
  PUZZLES.find((stock) => idOf(stock) === id);

export const stockOf = (theme: Theme): StockPuzzle[] =>
  PUZZLES.filter((stock) => stock.theme === theme);

/** The first unsolved puzzle that follows one, going round to the start of the path if need be. */
export function nextPuzzle(solved: Solved, after?: StockPuzzle): StockPuzzle | undefined {
  const start = after ? PUZZLES.indexOf(after) + 1 : 0;
  const onwards = [...PUZZLES.slice(start), ...PUZZLES.slice(0, start)];
  return onwards.find((stock) => stock !== after && !solved.has(idOf(stock)));
}

/** The easiest unsolved puzzle of some themes. */
export const easiestLeft = (solved: Solved, themes: readonly Theme[]): StockPuzzle | undefined =>
  PUZZLES.filter((stock) => themes.includes(stock.theme) && !solved.has(idOf(stock))).sort(
    (a, b) => a.level - b.level || a.number - b.number,
  )[0];

const DAY = 24 * 60 * 60 * 1000;

/**
 * The same for everyone whose calendar shows that date. The theme and the level change each day,
 * and no puzzle comes back until all have had their turn.
 */
export function puzzleOfTheDay(date: Date): StockPuzzle {
  // A phone with a flat battery may think that it is 1970, or the evening before.
  const day = Math.abs(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY);
  const level = itemAt(LEVELS, day % LEVELS.length);
  const theme = itemAt(THEMES, day % THEMES.length);
  const stocks = stockOf(theme).filter((stock) => stock.level === level);
  return itemAt(stocks, Math.floor(day / (THEMES.length * LEVELS.length)) % stocks.length);
}
