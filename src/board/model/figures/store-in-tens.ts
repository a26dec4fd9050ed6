import { range } from '../../../shared/lists.ts';
import { type MessageId, phrase } from '../../../shared/messages/phrase.ts';
import { tensAndOnes } from '../../../shared/place-value.ts';
import type { Drawing, Shape } from '../drawing/drawing.ts';
import { circle, rect, text } from '../drawing/shapes.ts';
import { type Filling, tenFrame } from './ten-frame.ts';

const WIDTH = 320;
const HEAD = 36;

/**
 * A store's seeds in a table of tens and ones. Those counted are gold, and a column has its digit
 * once all of it has been counted.
 */
export function storeInTens(seeds: number, counted = 0): Drawing {
  const { tens, ones } = tensAndOnes(seeds);
  const scale = tens > 3 ? 1.05 : 1.3;
  const row = 40 * scale + 6;
  const height = HEAD + tens * row + 8;
  const fill: Filling = (cell) => cell < seeds && (cell < counted ? 'fresh-seed' : 'seed');
  const frame = (middle: number, place: number, ten: number): Shape =>
    tenFrame({ x: middle - 50 * scale, y: HEAD + 7 + place * row }, scale, ten, fill);
  const column = (x: number, name: MessageId, digit: number | false): Shape[] => [
    rect({ x, y: 1, width: 156, height: HEAD }, 'accent'),
    rect({ x, y: 1, width: 156, height }, 'line'),
    text({ x: x + 13, y: 26, size: 19, bold: true, anchor: 'start', text: phrase(name) }),
    text(
      { x: x + 130, y: 30, size: 30, bold: true, text: digit === false ? '' : String(digit) },
      'accent',
    ),
  ];
  const shapes = [
    ...column(4, 'store-tens', counted >= tens * 10 && tens),
    ...column(160, 'store-ones', counted === seeds && ones),
    ...range(0, tens - 1).map((ten) => frame(82, ten, ten)),
    frame(238, 0, tens),
  ];
  // The label says what is in the frames, and leaves the total to the pupil.
  return {
    width: WIDTH,
    height: height + 2,
    label: phrase('store-frames', { tens, ones }),
    shapes,
  };
}

/** The same seeds before they are grouped: in rows of seven, so that no ten shows. */
export function looseStore(seeds: number): Drawing {
  const rows = Math.ceil(seeds / 7);
  const spots = range(0, seeds - 1).map((index) => {
    const row = Math.floor(index / 7);
    return circle({ x: 70 + (index % 7) * 28 + (row % 2) * 12, y: 26 + row * 25 }, 10, 'seed');
  });
  const height = rows * 25 + 27;
  const store = rect({ x: 36, y: 1, width: 248, height: height - 2, round: 26 }, 'wood');
  return {
    width: WIDTH,
    height,
    label: phrase('store-loose', { seeds }),
    shapes: [store, ...spots],
  };
}
