import type { Point, Shape } from './drawing/drawing.ts';
import { circle, group } from './drawing/shapes.ts';
import { houseSpots } from './seed-layout.ts';

/** One house off the board, with its first seeds gold. */
export const houseShape = ({ x, y }: Point, radius: number, seeds: number, gold = 0): Shape =>
  group(`translate(${x} ${y}) scale(${radius / 50})`, [
    circle({ x: 0, y: 0 }, 50, 'wood'),
    ...houseSpots(seeds).map((spot, seed) =>
      circle(spot, spot.radius, seed < gold ? 'fresh-seed' : 'seed'),
    ),
  ]);
