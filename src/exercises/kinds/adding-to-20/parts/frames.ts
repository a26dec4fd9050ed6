import type { Drawing } from '../../../../board/model/drawing/drawing.ts';
import { type Filling, filling, tenFrame } from '../../../../board/model/figures/ten-frame.ts';
import { range } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import type { Apparatus } from '../../../model/hands/apparatus.ts';
import { heapOf } from '../../../model/hands/task.ts';
import { after, TEN, type Trip } from './trip.ts';

/** More than any trip needs, so that the heap doesn't tell how many to add. */
const PLENTY = 12;
const SCALE = 1.4;
const PITCH = 110 * SCALE;

/** A heap and the frames, once so many seeds have moved between them. Those that move are gold. */
export function inFrames(trip: Trip, moved: number): Apparatus {
  const { start, change, end, way, asks } = trip;
  const isUp = way === 'up';
  const waiting = (asks === 'end' ? change : PLENTY) - moved;
  return {
    holders: [
      {
        ...heapOf(isUp ? waiting : moved),
        kept: isUp && asks === 'change' ? undefined : 0,
        untold: asks === 'change',
      },
      {
        is: 'frame',
        to: 'fill',
        seeds: after(trip, moved),
        room: Math.max(start, end) > TEN ? 2 * TEN : TEN,
        kept: isUp ? start : undefined,
      },
    ],
  };
}

/** Seeds that are known to be coming wait in the second frame. Those that have gone leave rings. */
function fillingAt(trip: Trip, moved: number): Filling {
  const { start, change, end, toTen, way, asks } = trip;
  if (way === 'down') return filling(start - moved, asks === 'end' ? end : start, start);
  const arrived = Math.min(moved, toTen);
  const beyond = (asks === 'end' ? change : moved) - arrived;
  return (cell) => (cell < TEN ? filling(start + arrived, start) : filling(TEN + beyond, 0))(cell);
}

/** The same as a picture. */
export const drawnFrames = (trip: Trip, moved: number): Drawing =>
  drawing(trip, fillingAt(trip, moved));

/** On paper a gold seed has a stroke through it, which suits only one that is taken away. */
export function printedFrames(trip: Trip): Drawing {
  const fill = fillingAt(trip, 0);
  return drawing(trip, trip.way === 'up' ? (cell) => fill(cell) && 'seed' : fill);
}

function drawing(trip: Trip, fill: Filling): Drawing {
  const frames = trip.rest > 0 || trip.way === 'up' ? [0, 1] : [0];
  const held = frames.map(
    (ten) =>
      range(0, TEN - 1).filter((cell) => String(fill(ten * TEN + cell)).endsWith('seed')).length,
  );
  return {
    width: (frames.length - 1) * PITCH + 100 * SCALE + 4,
    height: 40 * SCALE + 4,
    label: phrase('ten-frames-figure', { seeds: held.join(', ') }),
    shapes: frames.map((ten) => tenFrame({ x: 2 + ten * PITCH, y: 2 }, SCALE, ten, fill)),
  };
}
