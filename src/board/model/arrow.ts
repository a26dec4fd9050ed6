import type { Point, Shape, Tone } from './drawing/drawing.ts';
import { turned } from './drawing/placing.ts';
import { path } from './drawing/shapes.ts';

export interface ArrowStyle {
  /** How far the middle swings to the left of the way it points; negative is to the right. */
  readonly bend?: number;
  readonly head?: number;
  readonly tone?: Tone;
}

export function arrow(from: Point, to: Point, style: ArrowStyle = {}): Shape[] {
  const { bend = 0, head = 2.4, tone = 'line' } = style;
  const swing = (2 * bend) / Math.hypot(to.x - from.x, to.y - from.y);
  const pull = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * swing,
    y: (from.y + to.y) / 2 - (to.x - from.x) * swing,
  };
  const heading = (Math.atan2(to.y - pull.y, to.x - pull.x) * 180) / Math.PI;
  return [
    path(`M${from.x} ${from.y}Q${pull.x} ${pull.y} ${to.x} ${to.y}`, tone),
    turned(to, heading, [
      path(`M${head * 0.4} 0l${-head} ${head * 0.42}v${-head * 0.84}z`, 'flag'),
    ]),
  ];
}
