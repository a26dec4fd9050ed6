import { type Entry, entryWithId } from '../../puzzles/index.ts';

/** Throws, naming the file, if there is no such puzzle. */
export function puzzleIn(where: string, id: string): Entry {
  const entry = entryWithId(id);
  if (!entry) throw new Error(`${where}: content/puzzles.json has no puzzle "${id}"`);
  return entry;
}
