// What a hunt's tray holds, given the ids that the child has found.

import type { Phrase } from '../../../shared/messages/phrase.ts';
import type { Bench, Find, Hunt, Shelf, Tap } from './investigation.ts';

/** A place on a shelf. A gap has a find that would fill it. */
export interface TraySlot {
  readonly find: Find;
  readonly isGap: boolean;
}

export function slotsOf({ finds, enough }: Shelf, found: readonly string[]): TraySlot[] {
  const slots = finds.map((find) => ({ find, isGap: !found.includes(find.id) }));
  if (enough === undefined) return slots;
  const gaps = slots.filter(({ isGap }) => isGap);
  return [...slots.filter(({ isGap }) => !isGap), ...gaps].slice(0, enough);
}

export const slotsIn = ({ shelves }: Hunt, found: readonly string[]): TraySlot[] =>
  shelves.flatMap((shelf) => slotsOf(shelf, found));

/** The find for the first gap. A full tray has none. */
export const firstMissing = (hunt: Hunt, found: readonly string[]): Find | undefined =>
  slotsIn(hunt, found).find(({ isGap }) => isGap)?.find;

/** Whether the tray takes a find, has its twin, or has enough of its sort. */
export function welcomeOf(
  hunt: Hunt,
  found: readonly string[],
  id: string,
): 'new' | 'twin' | 'plenty' {
  if (found.includes(id)) return 'twin';
  const shelf = hunt.shelves.find(({ finds }) => finds.some((find) => find.id === id));
  return shelf && slotsOf(shelf, found).some(({ isGap }) => isGap) ? 'new' : 'plenty';
}

export const isRefusal = (tapped: Bench | Phrase): tapped is Phrase => 'id' in tapped;

/** The bench that some taps make from the start. */
export const benchAfter = (hunt: Hunt, taps: readonly Tap[]): Bench =>
  taps.reduce<Bench>((bench, tap) => {
    const tapped = hunt.tap(bench, tap);
    return isRefusal(tapped) ? bench : tapped;
  }, hunt.start);
