// A fraction's sign is drawn from digits and a bar, as schools write it. So it needs no letter of its
// own in the fonts, and no voice has to guess at it: each picture's label says it in words.

import type { Drawing, Point, Shape } from '../../../../board/model/drawing/drawing.ts';
import { type Box, moved } from '../../../../board/model/drawing/placing.ts';
import { circle, path, rect, text } from '../../../../board/model/drawing/shapes.ts';
import { range } from '../../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../../shared/messages/phrase.ts';
import type { Portion } from './portion.ts';

const WIDTH = 320;
const BAR = 280;
const PITCH = 20;

/** The middle of its bar is at the point. */
const sign = ({ x, y }: Point, size: number, taken: number, parts: number): Shape[] => [
  text({ x, y: y - size * 0.2, size, bold: true, text: String(taken) }),
  path(`M${x - size * 0.42} ${y}h${size * 0.84}`),
  text({ x, y: y + size * 0.92, size, bold: true, text: String(parts) }),
];

/** Each fraction's sign over its words. */
export const signsPicture = (portions: readonly Portion[], label: Phrase): Drawing => ({
  width: WIDTH,
  height: 150,
  label,
  shapes: portions.flatMap((portion, index) => {
    const x = (WIDTH * (index + 0.5)) / portions.length;
    return [
      ...sign({ x, y: 58 }, 42, portion.taken, portion.parts),
      text({ x, y: 130, size: portions.length > 1 ? 15 : 20, text: phrase('part-of', portion) }),
    ];
  }),
});

/** Each amount in words, one under another. */
export const wordsPicture = (portions: readonly Portion[], label: Phrase): Drawing => ({
  width: WIDTH,
  height: 150,
  label,
  shapes: portions.map((portion, index) =>
    text({
      x: WIDTH / 2,
      y: 56 + index * 60,
      size: 32,
      bold: true,
      text: phrase('part-of', portion),
    }),
  ),
});

/** A bar's equal parts, side by side. Those that are taken are gold. */
const cut = (
  { parts, taken }: Portion,
  bar: Box,
  fill: (box: Box, isTaken: boolean) => Shape[],
): Shape[] =>
  range(1, parts)
    // The gold ones are drawn last, so that their outline is whole.
    .reverse()
    .flatMap((part) => {
      const width = bar.width / parts;
      const box = { ...bar, x: bar.x + (part - 1) * width, width };
      return [rect(box, part <= taken ? 'accent' : 'faint'), ...fill(box, part <= taken)];
    });

/** The whole as a bar, with its number above and that of the gold parts below. One may be asked for. */
export function barPicture(portion: Portion, asked?: 'whole' | 'share'): Drawing {
  const told = { ...portion, ...(asked && { [asked]: '?' }) };
  const reach = (BAR * portion.taken) / portion.parts;
  const numeral = (x: number, y: number, held: number | string): Shape =>
    text({ x, y, size: 30, bold: true, text: String(held) });
  const shapes = [
    numeral(BAR / 2, 26, told.whole),
    path(`M0 42v-8h${BAR}v8`),
    ...cut(portion, { x: 0, y: 48, width: BAR, height: 62 }, ({ x, y, width, height }) =>
      sign({ x: x + width / 2, y: y + height / 2 }, 24, 1, portion.parts),
    ),
    path(`M0 116v8h${reach}v-8`),
    numeral(reach / 2, 154, told.share),
  ];
  return {
    width: BAR + 8,
    height: 160,
    label: phrase('part-bar', { ...portion, asked: asked ?? 'none' }),
    shapes: [moved({ x: 4, y: 0 }, shapes)],
  };
}

/** In two rows. */
function seedsIn({ x, y, width, height }: Box, seeds: number, isGold: boolean): Shape[] {
  const across = Math.ceil(seeds / 2);
  const pitch = Math.min(PITCH, (width - 4) / across);
  return range(0, seeds - 1).map((seed) =>
    circle(
      {
        x: x + width / 2 + ((seed % across) - (across - 1) / 2) * pitch,
        y: y + height / 2 + (Math.floor(seed / across) - 0.5) * PITCH,
      },
      pitch * 0.42,
      isGold ? 'fresh-seed' : 'seed',
    ),
  );
}

/** Heaps that have been dealt, one under another and to one scale. */
export function dealtPicture(portions: readonly Portion[], label: Phrase): Drawing {
  const largest = Math.max(...portions.map(({ whole }) => whole));
  const shapes = portions.flatMap((portion, index) => {
    const bar = { x: 38, y: 8 + index * 74, width: (BAR * portion.whole) / largest, height: 60 };
    return [
      ...(portion.name === 'all'
        ? []
        : sign({ x: 16, y: bar.y + 30 }, 24, portion.taken, portion.parts)),
      ...cut(portion, bar, (box, isTaken) => seedsIn(box, portion.each, isTaken)),
    ];
  });
  return { width: WIDTH, height: 150, label, shapes };
}
