import type { Point } from '../../../board/model/drawing/drawing.ts';
import type { Box } from '../../../board/model/drawing/placing.ts';
import { houseSpots, type SeedSpot } from '../../../board/model/seed-layout.ts';
import { range, sum } from '../../../shared/lists.ts';
import type { Apparatus, Holder } from './apparatus.ts';

/** The units are the pixels of a small phone. */
export const SLAB = { width: 348, height: 210 };
export const FINGERTIP = 44;
/** How much of its cell's width a seed takes. */
export const SEED_IN_CELL = 0.82;
const EDGE = 7;
const INNER = SLAB.width - 2 * EDGE;

/** Where a holder lies, and what is in it. */
export interface LaidHolder extends Holder {
  readonly box: Box;
  readonly spots: readonly SeedSpot[];
  /** A frame's cells, full or empty, in their tens or other bundles. */
  readonly cells: readonly (readonly SeedSpot[])[];
  readonly handle?: Box;
  /** Where its worth is written. */
  readonly label?: Point;
  /** The path of an arrow that shows where its seeds go. */
  readonly arrow?: string;
}

/** Rows of spots in the middle of a box. */
function grid(box: Box, count: number, most: number, widest: number): SeedSpot[] {
  const across = Math.min(count, most);
  const rows = Math.ceil(count / across);
  const pitch = Math.min(widest, (box.width - 12) / across, (box.height - 6) / rows);
  return range(0, count - 1).map((index) => ({
    x: box.x + box.width / 2 + ((index % across) - (across - 1) / 2) * pitch,
    y: box.y + box.height / 2 + (Math.floor(index / across) - (rows - 1) / 2) * pitch,
    radius: (pitch * SEED_IN_CELL) / 2,
  }));
}

function cellsOf({ is, room = 0, bundle = 1 }: Holder, box: Box): SeedSpot[][] {
  const size = Math.max(10, bundle);
  const frames = is === 'frame' ? Math.ceil(room / size) : 0;
  const width = (box.width - 8) / frames;
  return range(0, frames - 1).map((frame) => {
    const cells = grid(
      { ...box, x: box.x + 4 + frame * width, width },
      size,
      Math.ceil(size / 2),
      38,
    );
    // A two fills a column, so that it stays a pair.
    return bundle === 2 ? cells.sort((a, b) => a.x - b.x || a.y - b.y) : cells;
  });
}

/** Seeds in the round house that fills a box. */
export const inBowl = (seeds: number, { x, y, width }: Box): SeedSpot[] =>
  houseSpots(seeds).map((spot) => ({
    x: x + ((50 + spot.x) * width) / 100,
    y: y + ((50 + spot.y) * width) / 100,
    radius: (spot.radius * width) / 100,
  }));

function spotsOf({ is, to, seeds }: Holder, box: Box, total: number): SeedSpot[] {
  const { width } = box;
  // A heap has a spot for every seed that could come back, so none moves when another leaves.
  // Rows of twelve show neither tens nor laps.
  if (is === 'heap' && to !== 'touch') return grid(box, Math.max(seeds, total), 12, 30);
  // Each seed that is to be touched has a fingertip's room.
  if (to === 'touch' && (is === 'heap' || width < 170)) {
    return grid(box, seeds, Math.min(5, Math.floor(width / 50)), is === 'heap' ? 50 : FINGERTIP);
  }
  const spots = inBowl(seeds, box);
  return to === 'touch' ? spots.sort((a, b) => a.y - b.y || a.x - b.x) : spots;
}

/** The holder that gives lies along the top. The rest share what is left, with handles below. */
export function layOut(apparatus: Apparatus): LaidHolder[] {
  const { holders, mechanism } = apparatus;
  if (mechanism) return mechanism.layOut(apparatus);
  const givers = holders[0]?.to === 'give' ? 1 : 0;
  const hasHandle = ({ to }: Holder): boolean => to === 'fill' || to === 'cover';
  const count = holders.length - givers;
  const across = holders.some(({ to }) => to === 'touch') ? Math.min(3, count) : count;
  const movable = sum(holders.map(({ to, seeds, kept = 0 }) => (to ? seeds - kept : 0)));
  const top = givers ? 76 : 5;
  const foot = SLAB.height - (holders.some(hasHandle) ? FINGERTIP : 5);
  const [wide, tall] = [INNER / across, (foot - top) / Math.ceil(count / across)];

  return holders.map((holder, index) => {
    const at = index - givers;
    const side = Math.min(wide - 3, tall);
    const [width, height] = holder.is === 'house' ? [side, side] : [wide - 3, tall];
    const middle = EDGE + ((at % across) + 0.5) * wide;
    const y = top + Math.floor(at / across) * tall + (tall - height) / 2;
    const box =
      at < 0
        ? { x: EDGE + 1.5, y: EDGE, width: INNER - 3, height: 63 }
        : { x: middle - width / 2, y, width, height };
    const cells = cellsOf(holder, box);
    const spots = cells[0] ? cells.flat() : spotsOf(holder, box, movable);
    const handle = hasHandle(holder)
      ? { x: middle - FINGERTIP / 2, y: y + height, width: FINGERTIP, height: FINGERTIP }
      : undefined;
    return { ...holder, box, cells, handle, spots: spots.slice(0, holder.seeds) };
  });
}
