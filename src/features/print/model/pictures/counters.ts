import type { Shape } from '../../../../board/model/drawing/drawing.ts';
import { moved, ORIGIN, turned } from '../../../../board/model/drawing/placing.ts';
import { circle, path } from '../../../../board/model/drawing/shapes.ts';
import { range } from '../../../../shared/lists.ts';
import { oval } from './things.ts';

const crimped = range(0, 31).map((point) => {
  const [angle, reach] = [(point * Math.PI) / 16, point % 2 ? 4 : 4.8];
  return `${reach * Math.cos(angle)} ${reach * Math.sin(angle)}`;
});

const heap = (thing: Shape[]): Shape[] => [
  turned({ x: 0, y: -3.6 }, 20, thing),
  turned({ x: -5.2, y: 3.4 }, -25, thing),
  moved({ x: 5.2, y: 3.6 }, thing),
];

/** Things to sow, three of each, in about 20 by 18 mm round the origin. */
export const COUNTERS = {
  pebbles: heap([
    path('M-4.6 0.6q-0.2 -3.6 3.8 -4q5 -0.4 5.4 3.2q0.2 3.4 -4.4 3.6q-4.6 0.2 -4.8 -2.8z', 'panel'),
    path('M-2.8 -0.4q0.4 -1.4 2 -1.6M1.6 1.6h0.1M2.6 0.4h0.1', 'faint'),
  ]),
  'pumpkin-seeds': heap([
    path('M-4.8 0q2 -3.8 5.6 -3.4q3.8 0.6 3.8 3.4t-3.8 3.4q-3.6 0.4 -5.6 -3.4z', 'panel'),
    path('M-3 0q3 -2.2 6 -1.2M-3 0q3 2.2 6 1.2', 'faint'),
  ]),
  'bottle-tops': heap([path(`M${crimped.join('L')}z`, 'panel'), circle(ORIGIN, 3, 'faint')]),
  shells: heap([
    oval(ORIGIN, 4.7, 3.2, 'panel'),
    path('M-4.7 0q4.7 -0.9 9.4 0'),
    path('M-2.6 -1.2v1.8M-1.3 -1.4v2M0 -1.5v2.1M1.3 -1.4v2M2.6 -1.2v1.8', 'faint'),
  ]),
  'paper-balls': heap([
    path('M-4.2 -1l1.6 -2.6l2.8 -0.6l2.8 1.2l1.2 2.8l-1 2.8l-2.8 1.4l-3.2 -1z', 'panel'),
    path(
      'M-2.6 -3.6l1.8 2.8l3.8 -2.2M-0.8 -0.8l-2 3.8M-0.8 -0.8l2.4 2l2.6 -1.4M1.6 1.2l-1.2 2.8',
      'faint',
    ),
  ]),
};
