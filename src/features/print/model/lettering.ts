import type { Shape } from '../../../board/model/drawing/drawing.ts';
import type { Box } from '../../../board/model/drawing/placing.ts';
import { text } from '../../../board/model/drawing/shapes.ts';
import measured from './letter-widths.json' with { type: 'json' };

export interface Lettering {
  readonly size: number;
  readonly bold?: boolean;
  readonly align?: 'start' | 'middle' | 'end';
}

const LEADING = 1.3;

const widthsOf = (lettersByWidth: Record<string, string>): Map<string, number> =>
  new Map(
    Object.entries(lettersByWidth).flatMap(([width, letters]) =>
      Array.from(letters, (letter) => [letter, Number(width) / 100] as const),
    ),
  );

// Measured from the font by scripts/measure-letters.ts. With a table, lines break at the same words
// in the preview, the print and the PDF, whether or not the font has loaded.
const REGULAR = widthsOf(measured[400]);
const BOLD = widthsOf(measured[700]);
const WIDEST = Math.max(...BOLD.values());

export function widthOf(words: string, { size, bold }: Lettering): number {
  const widths = bold ? BOLD : REGULAR;
  let width = 0;
  for (const letter of words.normalize()) width += widths.get(letter) ?? WIDEST;
  return size * width;
}

/** Breaks at ordinary spaces only, so French punctuation stays with its word. */
export function wrap(words: string, width: number, style: Lettering): string[] {
  const lines: string[] = [];
  for (const word of words.split(/[ \n]+/)) {
    const last = lines.pop();
    if (last === undefined) lines.push(word);
    else if (widthOf(`${last} ${word}`, style) <= width) lines.push(`${last} ${word}`);
    else lines.push(last, word);
  }
  return lines;
}

/** With a space wherever a word would pass the end of a line. Anyone may type one so long. */
export const withLongWordsBroken = (words: string, width: number, style: Lettering): string =>
  words.replace(/[^ ]+/g, (word) => {
    const parts: string[] = [];
    // An accent that is a character of its own stays on its letter.
    for (const [letter] of word.matchAll(/.\p{M}*/gu)) {
      const last = parts.pop() ?? '';
      parts.push(
        ...(last && widthOf(last + letter, style) > width ? [last, letter] : [last + letter]),
      );
    }
    return parts.join(' ');
  });

export const heightOf = (words: string, width: number, style: Lettering): number =>
  wrap(words, width, style).length * style.size * LEADING;

/** Words from the top of a box. If a translation is too long for it, they are set smaller. */
export function paragraph(words: string, box: Box, style: Lettering): Shape[] {
  const { size, bold, align = 'start' } = style;
  const lines = wrap(words, box.width, style);
  const overflows =
    lines.length * size * LEADING > box.height + 0.01 ||
    lines.some((line) => widthOf(line, style) > box.width);
  if (overflows) return paragraph(words, box, { ...style, size: size * 0.97 });

  const x = box.x + box.width * { start: 0, middle: 0.5, end: 1 }[align];
  const anchor = align === 'middle' ? undefined : align;
  return lines.map((line, index) =>
    text({ x, y: box.y + size * (1 + index * LEADING), text: line, size, bold, anchor }),
  );
}

/** Words on one line. */
export const caption = (words: string, place: Omit<Box, 'height'>, style: Lettering): Shape[] =>
  paragraph(words, { ...place, height: style.size * LEADING }, style);

/** A few signs that are known to be short, such as a numeral, centred on a point. */
export const sign = (words: string | number, x: number, y: number, style: Lettering): Shape =>
  text({ x, y: y + style.size * 0.36, text: String(words), size: style.size, bold: style.bold });
