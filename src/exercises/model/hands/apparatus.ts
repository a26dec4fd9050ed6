// Seeds in holders, and the one act that changes them: a tap on a place. A drag is a tap or two.

import { itemAt, range, sum, toggled } from '../../../shared/lists.ts';
import { type MessageId, type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import type { LaidHolder } from './layout.ts';

export interface Holder {
  readonly is: 'heap' | 'house' | 'frame';
  readonly seeds: number;
  /**
   * What the child may do to it. Left out, it is only there to be seen.
   * - `give`: it is the first holder, which the others are filled from.
   * - `fill`: a tap brings seeds, and a tap on its handle sends them back.
   * - `touch`: a tap on a seed counts it.
   * - `cover`: a tap on it or its handle covers it, which counts all its seeds at once.
   * - `join`: a tap sends all its seeds to the facing house, and another brings them back.
   * - `take`: a tap sends one seed to the facing house.
   */
  readonly to?: 'give' | 'fill' | 'touch' | 'cover' | 'join' | 'take';
  /** What each of its seeds stands for, among houses worth 100, 10 and 1. */
  readonly worth?: number;
  /** Its handle swaps ten of its seeds for one in the house on its left, or one of those for ten. */
  readonly swap?: 'pack' | 'unpack';
  /** How many seeds come or go together: 1 if left out, and 10 to bundle tens. */
  readonly bundle?: number;
  /** The most that it holds. A frame shows as many cells. */
  readonly room?: number;
  /** So many seeds were there before and can't be taken. Any more are gold. */
  readonly kept?: number;
  /** Its number is for the child to find, so it is not spoken, nor written on its cover. */
  readonly untold?: boolean;
}

/** Rules in place of the heap's. An apparatus brings them along, so only its own lessons load them. */
export interface Mechanism {
  afterTap(apparatus: Apparatus, place: number): Apparatus;
  obstacleTo(apparatus: Apparatus, place: number): Phrase | undefined;
  layOut(apparatus: Apparatus): LaidHolder[];
  /** What a drag from one holder to another stands for, unless it fills a house. */
  tapsBetween(apparatus: Apparatus, source: number, target: number): number[];
  /** A place's spoken name, if it is not the usual one. */
  nameOf(apparatus: Apparatus, place: number): Phrase | undefined;
  /** The number to say after a tap on a place. */
  countAt(apparatus: Apparatus, place: number): number;
}

/** What a child answers with by hand. Its places are its holders' indexes, handles and seeds. */
export interface Apparatus {
  readonly holders: readonly Holder[];
  /** The seeds that are counted and the holders that are covered, in that order of doing. */
  readonly marked?: readonly number[];
  /** Places to look at now. */
  readonly ringed?: readonly number[];
  /** The place that was tapped last. */
  readonly last?: number;
  readonly mechanism?: Mechanism;
  /** Says how it is worked, if the usual words don't. */
  readonly cue?: MessageId;
}

const PLACES = 100;

export const handleOf = (holder: number): number => PLACES + holder;
export const seedOf = (holder: number, seed: number): number => (seed + 2) * PLACES + holder;
export const holderOf = (place: number): number => place % PLACES;
export const isSeed = (place: number): boolean => place >= seedOf(0, 0);

export const heldIn = ({ holders }: Apparatus): number[] => holders.map(({ seeds }) => seeds);

export const heldAt = ({ holders }: Apparatus, holder: number): number =>
  itemAt(holders, holder).seeds;

/** The seeds in each holder but the heap. */
export const sharesIn = (apparatus: Apparatus): number[] => heldIn(apparatus).slice(1);

/** Every seed that can be touched, in reading order. */
export const seedsToTouch = ({ holders }: Apparatus): number[] =>
  holders.flatMap(({ to, seeds }, holder) =>
    to === 'touch' ? range(0, seeds - 1).map((seed) => seedOf(holder, seed)) : [],
  );

/** The number that some marks have counted to. */
export const countOf = ({ holders, marked: all = [] }: Apparatus, marked = all): number =>
  sum(marked.map((place) => (isSeed(place) ? 1 : itemAt(holders, place).seeds)));

/** The number that the last tap reached, to be said aloud. */
export function reachedBy(apparatus: Apparatus): number | undefined {
  const { holders, mechanism, last = NaN } = apparatus;
  const holder = holders[holderOf(last)];
  if (!holder || holder.to === 'give') return undefined;
  if (mechanism) return mechanism.countAt(apparatus, last);
  return holder.to === 'fill' ? holder.seeds : countOf(apparatus);
}

/** Why a tap can move no seeds, if it can't. */
export function obstacleTo(apparatus: Apparatus, place: number): Phrase | undefined {
  const { holders, mechanism } = apparatus;
  if (mechanism) return mechanism.obstacleTo(apparatus, place);
  const index = holderOf(place);
  const { to, seeds, bundle = 1, room = Infinity, kept = 0 } = itemAt(holders, index);
  const left = heldAt(apparatus, 0);
  if (to !== 'fill') return undefined;
  if (place !== index) return seeds - bundle < kept ? phrase('hands-none-back') : undefined;
  if (left < bundle) return phrase('hands-run-out', { left, bundle });
  return seeds + bundle > room ? phrase('hands-full') : undefined;
}

export function afterTap(apparatus: Apparatus, place: number): Apparatus {
  const { holders, marked = [], mechanism, cue } = apparatus;
  if (mechanism) return mechanism.afterTap(apparatus, place);
  const index = holderOf(place);
  const { to, bundle = 1 } = itemAt(holders, index);
  const next = { holders, marked, cue, last: place };
  if (!to || obstacleTo(apparatus, place)) return apparatus;
  if (to === 'give') {
    return { ...next, ringed: holders.flatMap((other, at) => (other.to === 'fill' ? at : [])) };
  }
  if (to !== 'fill') return { ...next, marked: toggled(marked, to === 'cover' ? index : place) };
  const moved = place === index ? bundle : -bundle;
  const gain = (at: number): number => (at === index ? moved : at === 0 ? -moved : 0);
  return { ...next, holders: holders.map((one, at) => ({ ...one, seeds: one.seeds + gain(at) })) };
}

/** A finger counts the seeds that it passes over, and carries seeds or a cover to where it ends. */
export function tapsOfDrag(apparatus: Apparatus, from: number, to?: number): number[] {
  const { holders, marked = [] } = apparatus;
  if (isSeed(from)) {
    return [...new Set([from, to ?? from])].filter((at) => isSeed(at) && !marked.includes(at));
  }
  if (to === undefined) return [];
  const [source, target] = [holderOf(from), holderOf(to)];
  if (source === target) return [from];
  const fills = (holder: number): boolean => holders[holder]?.to === 'fill';
  const back = fills(source) ? [handleOf(source)] : [];
  // Nothing comes from an empty house, though the heap could give.
  if (back.some((place) => obstacleTo(apparatus, place))) return back;
  if (fills(target)) return [...back, target];
  return back[0] ? back : (apparatus.mechanism?.tapsBetween(apparatus, source, target) ?? []);
}

/** As an answer: the seeds in each holder, and then the marks. */
export const arrangementOf = (apparatus: Apparatus): number[] => [
  ...heldIn(apparatus),
  ...(apparatus.marked ?? []),
];

export const arranged = (
  { holders, mechanism }: Apparatus,
  arrangement: readonly number[],
): Apparatus => ({
  mechanism,
  holders: holders.map((holder, index) => ({ ...holder, seeds: arrangement[index] ?? 0 })),
  marked: arrangement.slice(holders.length),
});
