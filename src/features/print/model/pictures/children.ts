import type { Shape } from '../../../../board/model/drawing/drawing.ts';
import { circle, path } from '../../../../board/model/drawing/shapes.ts';

/** A child behind a table whose edge runs through the origin, 24 mm tall. */
const child = (hair: Shape[], shirt: Shape): Shape[] => [
  path('M-8.5 0q0 -9.5 6.5 -10.5h4q6.5 1 6.5 10.5z', 'panel'),
  path('M-5 0v-4M5 0v-4M-2.6 -10.3q2.6 3.4 5.2 0'),
  shirt,
  circle({ x: -5.2, y: -15 }, 1.1, 'panel'),
  circle({ x: 5.2, y: -15 }, 1.1, 'panel'),
  circle({ x: 0, y: -15.5 }, 5.2, 'panel'),
  path('M-5.3 -16a5.3 5.6 0 0 1 10.6 0q-1.6 -3 -5.3 -3t-5.3 3z', 'flag'),
  ...hair,
  circle({ x: -1.9, y: -15.6 }, 0.55, 'solid'),
  circle({ x: 1.9, y: -15.6 }, 0.55, 'solid'),
  path('M-1.9 -13.2q1.9 1.9 3.8 0'),
];

export const GIRL = child(
  [-4.8, 4.8].map((x) => circle({ x, y: -21.2 }, 2.5, 'solid')),
  path('M-5 -3.5l1.25 -2l1.25 2l1.25 -2l1.25 2l1.25 -2l1.25 2l1.25 -2l1.25 2', 'faint'),
);

export const BOY = child(
  [-3.6, -1.3, 1.3, 3.6].map((x) => circle({ x, y: Math.abs(x) * 0.45 - 21.4 }, 1.6, 'solid')),
  path('M-5 -2h10M-5 -4h10M-4.4 -6h8.8', 'faint'),
);
