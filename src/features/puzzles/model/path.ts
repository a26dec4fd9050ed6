import { LEVELS } from '../../../exercises/model/skills.ts';
import { itemAt } from '../../../shared/lists.ts';
import { PUZZLES } from './collection.ts';
import { type Entry, idOf } from './entry.ts';
import { type Theme, THEMES } from './themes.ts';

export interface Solved {
  has(id: string): boolean;
}

export const entryWithId = (id: string): Entry | undefined =>
  PUZZLES.find((entry) => idOf(entry) === id);

export const entriesOf = (theme: Theme): Entry[] =>
  PUZZLES.filter((entry) => entry.theme === theme);

/** The first unsolved puzzle that follows one, going round to the start of the path if need be. */
export function nextPuzzle(solved: Solved, after?: Entry): Entry | undefined {
  const start = after ? PUZZLES.indexOf(after) + 1 : 0;
  const onwards = [...PUZZLES.slice(start), ...PUZZLES.slice(0, start)];
  return onwards.find((entry) => entry !== after && !solved.has(idOf(entry)));
}

const DAY = 24 * 60 * 60 * 1000;

/**
 * The same for everyone whose calendar shows that date. The theme and the level change each day,
 * and no puzzle comes back until all have had their turn.
 */
export function puzzleOfTheDay(date: Date): Entry {
  // A phone with a flat battery may think that it is 1970, or the evening before.
  const day = Math.abs(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY);
  const level = itemAt(LEVELS, day % LEVELS.length);
  const theme = itemAt(THEMES, day % THEMES.length);
  const entries = entriesOf(theme).filter((entry) => entry.level === level);
  return itemAt(entries, Math.floor(day / (THEMES.length * LEVELS.length)) % entries.length);
}
