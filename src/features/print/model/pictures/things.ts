import type { Point, Shape, Tone } from '../../../../board/model/drawing/drawing.ts';
import { ORIGIN } from '../../../../board/model/drawing/placing.ts';
import { circle, path, rect } from '../../../../board/model/drawing/shapes.ts';

export const oval = ({ x, y }: Point, across: number, down: number, tone: Tone = 'line'): Shape =>
  path(
    `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`,
    tone,
  );

// Each thing is drawn round the origin, at about the size at which it is printed.

/** They point to the right. */
export const SCISSORS = [1, -1].flatMap((flip) => [
  path(`M-3.6 ${-1.5 * flip}L0.4 ${-0.7 * flip}L7 ${2.4 * flip}L-0.4 ${0.9 * flip}z`, 'panel'),
  oval({ x: -5.4, y: -2.2 * flip }, 2.1, 1.6, 'panel'),
  oval({ x: -5.4, y: -2.2 * flip }, 1.1, 0.7, 'faint'),
]);

/** Its point is at the origin, and it stands upright. */
export const PENCIL = [
  path('M0 0l-1.6 -4.5v-17q1.6 -1.6 3.2 0v17z', 'panel'),
  path('M-1.6 -4.5h3.2M-1.6 -19h3.2M0 -4.5v-14.5', 'faint'),
  path('M0 0l-0.7 -1.9h1.4z', 'solid'),
];

export const CHALK = [
  rect({ x: -1.5, y: -11, width: 3, height: 11, round: 1.2 }, 'panel'),
  path('M-1.5 -2.2q1.5 1 3 0', 'faint'),
];

/** Its bowl is at the origin. */
export const SPOON = [
  path('M-0.6 -3l-0.6 -14q1.2 -2 2.4 0l-0.6 14z', 'panel'),
  oval(ORIGIN, 2.6, 3.8, 'panel'),
  path('M-1.3 -0.6q0 2.4 1.3 2.9', 'faint'),
];

/** Upside down, with its rim round the origin. */
export const CUP = [
  path('M3.6 -9.5c6 -1 6 7 0.8 6.5l-0.2 -1.5c3.2 0.3 3.2 -4.2 -0.4 -3.5z', 'panel'),
  path('M-4.6 0a4.6 3.1 0 0 0 9.2 0l-1.1 -11.5h-7z', 'panel'),
  oval({ x: 0, y: -11.5 }, 3.5, 1.8, 'panel'),
  path('M-4.1 -4.5l1.4 2.4l1.3 -1.4l1.4 2l1.4 -2l1.3 1.4l1.4 -2.4', 'faint'),
];

export const HEN = [
  path('M-1 4v2.2h1.2M1.6 3.8v2.4h1.2'),
  path('M2.2 -4.6q-0.4 -2.2 1 -1.1q1 -1.8 1.5 0.8zM5.4 -3.7l2 0.8l-2 0.8z', 'solid'),
  path('M-6 -3.5Q-3 0.5 1 -1Q1 -5 3.5 -5Q5.5 -5 5.5 -2.5Q6.5 4 0 4Q-5.5 4 -6 -3.5z', 'panel'),
  path('M-3 0.9q2.5 2.8 5.2 0', 'faint'),
  circle({ x: 3.9, y: -3.2 }, 0.45, 'solid'),
];

export const GRASS = [path('M-0.6 0q-0.4 -2.4 -2.4 -3.4M0 0q-0.2 -3 0.6 -5M0.7 0q0.6 -2 2.6 -2.8')];

export const WARNING = [
  path('M0 -6l6.5 11h-13z', 'accent'),
  path('M-0.7 -2h1.4l-0.3 3.8h-0.8z', 'solid'),
  circle({ x: 0, y: 3.2 }, 0.7, 'solid'),
];

/** The foot of its pole is at the origin. */
export const FLAG = [path('M0 0v-9'), path('M0 -9l6 2.2l-6 2.2z', 'flag')];
