import { phrase } from '../../shared/messages/phrase.ts';
import type { Drawing } from './drawing/drawing.ts';
import { circle, path, text } from './drawing/shapes.ts';
import { houseShape } from './house.ts';

/** One house, large enough to count with a finger, and beside it the count so far. */
export const closeUp = (seeds: number, counted = 0): Drawing => ({
  width: 320,
  height: 86,
  label: phrase('count-house-close-up'),
  shapes: [
    houseShape({ x: 120, y: 43 }, 41, seeds, counted),
    text({ x: 210, y: 60, size: 46, bold: true, text: String(counted || '?') }, 'accent'),
  ],
});

/** An arrow points at a house that is short of seeds, beside one that has its four. */
export const readyOrShort = (): Drawing => ({
  width: 320,
  height: 86,
  label: phrase('set-up-picture'),
  shapes: [
    path('M62 43l-16-15v9h-18v12h18v9z', 'solid'),
    circle({ x: 108, y: 43 }, 40, 'accent'),
    houseShape({ x: 108, y: 43 }, 33, 2),
    path('M160 43h36m-9-8 9 8-9 8'),
    houseShape({ x: 238, y: 43 }, 33, 4, 2),
    text({ x: 294, y: 56, size: 36, bold: true, text: '4' }, 'accent'),
  ],
});
