// The row on screen. A bench is the store, then the houses as they lie, the furthest first.

import type { Drawing, Shape } from '../../../../../board/model/drawing/drawing.ts';
import { circle, rect, text } from '../../../../../board/model/drawing/shapes.ts';
import type {
  Apparatus,
  Holder,
  Mechanism,
} from '../../../../../exercises/model/hands/apparatus.ts';
import { inBowl, type LaidHolder } from '../../../../../exercises/model/hands/layout.ts';
import { range, sum } from '../../../../../shared/lists.ts';
import { phrase } from '../../../../../shared/messages/phrase.ts';
import { heapRules } from '../../heap-bench.ts';
import type { Bench } from '../../investigation.ts';
import type { SolitaireRow } from './solitaire.ts';

const ROW_LENGTH = 4;

const HOUSE = 62;
const TOP = 76;

/** Turns a house of the row into its place on the bench, and a place into its house. */
export const across = (index: number): number => ROW_LENGTH - index;

export const rowOn = (bench: Bench): SolitaireRow => bench.slice(1, ROW_LENGTH + 1).reverse();

export const asItLies = (row: SolitaireRow): number[] =>
  range(1, ROW_LENGTH).map((place) => row[across(place)] ?? 0);

export const benchOf = (row: SolitaireRow, stored = 0): Bench => [stored, ...asItLies(row)];

/** Each house stands under its number of hops from the store, which is on the right. */
function layOut({ holders }: Apparatus): LaidHolder[] {
  const isBuilt = holders[0]?.to === 'give';
  return holders.map((holder, place) => {
    if (place === 0) {
      const spots = range(0, holder.seeds - 1).map((seed) => ({
        x: 293 + (seed % 2) * 26,
        y: 163 - Math.floor(seed / 2) * 28,
        radius: 10,
      }));
      const box = { x: 274, y: 22, width: 64, height: 166 };
      return { ...holder, box, cells: [], spots, arrow: 'M36 25H244m-9 -7l9 7l-9 7' };
    }
    const box = { x: 10 + (place - 1) * (HOUSE + 3), y: TOP, width: HOUSE, height: HOUSE };
    return {
      ...holder,
      box,
      cells: [],
      spots: inBowl(holder.seeds, box),
      worth: across(place) + 1,
      label: { x: box.x + HOUSE / 2, y: TOP - 20 },
      handle: isBuilt ? { ...box, y: TOP + HOUSE + 2 } : undefined,
    };
  });
}

const laying = heapRules({
  layOut,
  nameOf({ holders }, place) {
    const seeds = holders[place]?.seeds;
    if (seeds === undefined) return undefined;
    return place === 0
      ? phrase('tchoukaillon-store', { seeds })
      : phrase('tchoukaillon-house', { seeds, hops: across(place) + 1 });
  },
});

/** Carrying a house's seeds along the row sows it, and the store is counted aloud. */
const sowing: Mechanism = {
  ...laying,
  tapsBetween: (_, source) => [source],
  countAt: ({ holders }) => holders[0]?.seeds ?? 0,
};

/** With a store that gives, seeds are laid out from it and sent back by handles. */
export const rowApparatus = (bench: Bench, store?: 'give'): Apparatus => ({
  mechanism: store ? laying : sowing,
  holders: bench.map((seeds, place): Holder =>
    place === 0
      ? { is: 'heap', to: store, seeds }
      : { is: 'house', to: store ? 'fill' : 'join', seeds },
  ),
});

/** A row that a house has just been sown into. The seeds that it dropped are gold. */
export function justSown(apparatus: Apparatus, from: number): Apparatus {
  const holders = apparatus.holders.map((holder, place) =>
    place === 0 || across(place) < from ? { ...holder, kept: holder.seeds - 1 } : holder,
  );
  return { ...apparatus, holders, last: across(from) };
}

/** `4 + 2 + 0 + 0 = 6`. The empty houses are kept, so that it tells where the seeds lie. */
export const rowSentence = (row: SolitaireRow): string =>
  `${asItLies(row).join(' + ')} = ${sum(row)}`;

const SMALL = { width: 170, height: 46, house: 33 };

function smallRow(row: SolitaireRow, x: number, y: number): Shape[] {
  // Seeds are laid as if in a wider house, so that they can still be counted.
  const side = SMALL.house + 4;
  return [
    text({ x: x + 12, y: y + 28, size: 22, bold: true, text: String(sum(row)) }),
    rect({ x: x + 26, y, width: ROW_LENGTH * SMALL.house + 6, height: 40, round: 20 }, 'panel'),
    ...asItLies(row).flatMap((seeds, at) => {
      const box = { x: x + 27 + at * SMALL.house, y: y + 20 - side / 2, width: side, height: side };
      return [
        circle({ x: box.x + side / 2, y: y + 20 }, SMALL.house / 2 - 1, 'wood'),
        ...inBowl(seeds, box).map((spot) => circle(spot, spot.radius * 1.1, 'seed')),
      ];
    }),
  ];
}

/** Rows in two columns, each beside its number of seeds. */
export function rowsInSmall(rows: readonly SolitaireRow[]): Drawing {
  const down = Math.ceil(rows.length / 2);
  return {
    width: 2 * SMALL.width,
    height: down * SMALL.height,
    label: phrase('tchoukaillon-figure', { rows: rows.map(rowSentence).join('; ') }),
    shapes: rows.flatMap((row, at) =>
      smallRow(row, Math.floor(at / down) * SMALL.width, (at % down) * SMALL.height + 3),
    ),
  };
}
