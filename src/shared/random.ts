import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { itemAt } from './lists.ts';

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** FNV-1a, so that seeds which differ by one character start far apart. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return value >>> 0;
}

/** Links and worksheets hold seeds, so what a seed gives must never change. */
export function seededRandom(seed: string | number): Random {
  const generator = xoroshiro128plus(hash(String(seed)) | 0);
  // The generator's first outputs follow its seed too closely.
  for (let skipped = 0; skipped < 8; skipped++) generator.next();
  return () => uniformFloat32(generator);
}

/** A whole number from `min` to `max`, both included. */
export const between = (random: Random, min: number, max: number): number =>
  min + Math.floor(random() * (max - min + 1));

export const pick = <T>(random: Random, items: readonly T[]): T =>
  itemAt(items, between(random, 0, items.length - 1));

export function shuffle<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(between(random, 0, left.length - 1), 1));
}
