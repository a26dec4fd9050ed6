import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import { range } from '../../../shared/lists.ts';

/** A part unpacks to at most this many times its size, so a small file can't fill the memory. */
export const MOST_GROWTH = 100;

const ROWS_IN_A_PART = 2000;

export class OverPacked extends Error {}

const gzipped = (bytes: Uint8Array, level: 0 | 6): Uint8Array =>
  gzipSync(bytes, { level, mtime: 0 });

/** A gzip ends with a checksum of what it holds, and then the length of that. */
const trailerOf = (gzip: Uint8Array): Uint8Array => gzip.slice(-8);

function packPart(rows: readonly unknown[]): string {
  const bytes = strToU8(JSON.stringify(rows));
  const small = gzipped(bytes, 6);
  // Whatever is saved must restore, so what packs too well is left as it is.
  const gzip = bytes.length > small.length * MOST_GROWTH ? gzipped(bytes, 0) : small;
  return btoa(strFromU8(gzip, true));
}

function unpackPart(part: string): unknown {
  const gzip = strToU8(atob(part), true);
  const length = new DataView(trailerOf(gzip).buffer).getUint32(4, true);
  if (length > gzip.length * MOST_GROWTH) throw new OverPacked();
  const bytes = gunzipSync(gzip, { out: new Uint8Array(length) });
  // fflate writes the checksum, but doesn't check it.
  if (trailerOf(gzipped(bytes, 0)).join() !== trailerOf(gzip).join()) throw new Error('Damaged');
  return JSON.parse(strFromU8(bytes));
}

/** Each part is a JSON list of rows, gzipped, in base 64. */
export const pack = (rows: readonly unknown[]): string[] =>
  range(1, Math.ceil(rows.length / ROWS_IN_A_PART)).map((number) =>
    packPart(rows.slice((number - 1) * ROWS_IN_A_PART, number * ROWS_IN_A_PART)),
  );

/** Throws if a part is damaged, or `OverPacked`. */
export const unpack = (parts: readonly string[]): unknown[] => parts.flatMap(unpackPart);
