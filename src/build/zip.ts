import { zipSync } from 'fflate';
import type { FileContents } from './built-site.ts';

// A zip holds local time, so a date given in local time is stored alike in every time zone.
const FIXED_DATE = new Date(2020, 0, 1, 12);

/** The same files always give the same bytes. */
export function zip(files: ReadonlyMap<string, FileContents>): Uint8Array {
  const entries = [...files]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, contents]) => [name, Buffer.from(contents)] as const);
  return zipSync(Object.fromEntries(entries), { mtime: FIXED_DATE });
}
