import type { Entry } from './entry.ts';
import { entryWithId, puzzleOfTheDay } from './path.ts';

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

export const entryNamed = (name: string, now: Date): Entry | undefined =>
  name === 'today' ? puzzleOfTheDay(now) : entryWithId(name);
