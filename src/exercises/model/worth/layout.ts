import type { Point } from '../../../board/model/drawing/drawing.ts';
import type { Box } from '../../../board/model/drawing/placing.ts';
import type { SeedSpot } from '../../../board/model/seed-layout.ts';
import { groupedBy, itemAt, range, sum } from '../../../shared/lists.ts';
import type { Apparatus, Holder } from '../hands/apparatus.ts';
import { FINGERTIP, inBowl, type LaidHolder, SEED_IN_CELL, SLAB } from '../hands/layout.ts';
import { packsNext } from './transfers.ts';

const EDGE = 7;
/** The strip along the top, which holds the houses' worths and the arrows between them. */
const HEAD = FINGERTIP + 2;
const BETWEEN_ROWS = 12;
/** The space between a ten and the seeds below it, in lines. */
const AFTER_TEN = 0.4;

/** Holders come a row at a time, and each row has every worth once. */
export function rowsOf<T extends Holder>(holders: readonly T[]): T[][] {
  const across = groupedBy(holders, ({ worth }) => worth).size;
  return range(1, holders.length / across).map((row) =>
    holders.slice((row - 1) * across, row * across),
  );
}

const linesIn = ({ room = 9 }: Holder): number => (room > 9 ? 4 + AFTER_TEN : 2);

const squareRound = ({ x, y }: Point): Box => ({
  x: x - HEAD / 2,
  y: y - HEAD / 2,
  width: HEAD,
  height: HEAD,
});

/** Lines of five. Loose seeds keep their spots at the bottom, and a ten comes and goes above them. */
function inFives(holder: Holder, box: Box, pitch: number): Pick<LaidHolder, 'spots' | 'cells'> {
  const lines = linesIn(holder);
  const twoLines = (seeds: number, first: number): SeedSpot[] =>
    range(0, seeds - 1).map((seed) => ({
      x: box.x + box.width / 2 + ((seed % 5) - 2) * pitch,
      y: box.y + box.height / 2 + (first + Math.floor(seed / 5) - (lines - 1) / 2) * pitch,
      radius: (pitch * SEED_IN_CELL) / 2,
    }));
  const cells = holder.seeds > 9 ? [twoLines(10, 0)] : [];
  return { cells, spots: [...cells.flat(), ...twoLines(holder.seeds % 10, lines - 2)] };
}

/** A point's arrow, to the left (-1) or the right (1). */
const arrowAt = ({ x, y }: Point, way: number): string =>
  `M${x - 9 * way} ${y}h${18 * way}m${-7 * way}-7l${7 * way} 7 ${-7 * way} 7`;

/** A lone row of digits has round houses. Two rows, or a ten, need wide ones to be counted in. */
export function layOutWorths(apparatus: Apparatus): LaidHolder[] {
  const { holders } = apparatus;
  const rows = rowsOf(holders);
  const across = holders.length / rows.length;
  const wide = (SLAB.width - 2 * EDGE) / across;
  const foot = SLAB.height - (holders.some(({ to }) => to === 'fill') ? HEAD : EDGE + 2);
  // Each row has most of a line's room to spare.
  const shares = rows.map((row) => linesIn(itemAt(row, 0)) + 0.7);
  const line = (foot - HEAD - BETWEEN_ROWS * (rows.length - 1)) / sum(shares);
  const pitch = Math.min(line, (wide - 16) / 5);
  const isRound = rows.length === 1 && holders.every(({ room = 9 }) => room <= 9);

  return holders.map((holder, house) => {
    const row = Math.floor(house / across);
    const middle = EDGE + ((house % across) + 0.5) * wide;
    const tall = line * itemAt(shares, row);
    const height = isRound ? Math.min(wide - 4, tall) : tall;
    const width = isRound ? height : wide - 4;
    const y = HEAD + line * sum(shares.slice(0, row)) + row * BETWEEN_ROWS + (tall - height) / 2;
    const box = { x: middle - width / 2, y, width, height };
    const label = { x: middle, y: y - HEAD / 2 + 2 };
    const swapAt = { x: middle - wide / 2, y: HEAD / 2 };
    return {
      ...holder,
      box,
      ...(isRound
        ? { cells: [], spots: inBowl(holder.seeds, box) }
        : { is: 'frame', ...inFives(holder, box, pitch) }),
      ...(row === 0 && { label }),
      ...(holder.to === 'fill' && {
        handle: squareRound({ x: middle, y: y + height + HEAD / 2 }),
      }),
      ...(holder.swap && {
        handle: squareRound(swapAt),
        arrow: arrowAt(swapAt, packsNext(apparatus, house) ? -1 : 1),
      }),
      // Between the rows, the way that seeds go.
      ...(row > 0 && holder.to === 'take' && { arrow: `M${middle - 7} ${y - 9}l7 5 7-5` }),
      ...(holder.to === 'join' && holder.seeds > 0 && { arrow: `M${middle - 7} ${y - 3}l7-5 7 5` }),
    };
  });
}
