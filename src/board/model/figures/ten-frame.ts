import type { Point, Shape } from '../drawing/drawing.ts';
import { circle, group, path, rect } from '../drawing/shapes.ts';
import { tenSpots } from '../seed-layout.ts';

const SPOTS = tenSpots(10);
const FRAME = [
  rect({ x: 0, y: 0, width: 100, height: 40, round: 3 }, 'panel'),
  path('M0 20H100M20 0V40M40 0V40M60 0V40M80 0V40', 'faint'),
];

/** Tells what lies in a cell of a row of frames, counting from 0. A dashed ring awaits a seed. */
export type Filling = (cell: number) => 'seed' | 'fresh-seed' | 'dashed' | false;

/** So many seeds, gold from one of them on, and rings up to the number that is wanted. */
export const filling =
  (seeds: number, goldFrom = seeds, wanted = 0): Filling =>
  (cell) =>
    cell < seeds ? (cell < goldFrom ? 'seed' : 'fresh-seed') : cell < wanted && 'dashed';

/** One of a row of frames: two rows of five cells, 100 by 40 before it is scaled. */
export function tenFrame({ x, y }: Point, scale: number, ten: number, fill: Filling): Shape {
  const shapes = [...FRAME];
  SPOTS.forEach((spot, cell) => {
    const tone = fill(ten * 10 + cell);
    if (tone) shapes.push(circle(spot, tone === 'dashed' ? 6.4 : 8, tone));
  });
  return group(`translate(${x} ${y}) scale(${scale})`, shapes);
}
