import { puzzleOfTheDay, stockWithId } from './path.ts';
import type { StockPuzzle } from './stock-puzzle.ts';

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** What follows the # of an address, forgiving the capitals, spaces and stops of a chat message. */
export const nameIn = (hash: string): string =>
  decoded(hash.replace(/^#/, ''))
    .trim()
    .toLowerCase()
    .replace(/[.,!)]+$/, '')
    .replace(/\s+/g, '-');

export const stockNamed = (name: string, now: Date): StockPuzzle | undefined =>
  name === 'today' ? puzzleOfTheDay(now) : stockWithId(name);
