import { range } from '../../../shared/lists.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import type { Drawing } from '../drawing/drawing.ts';
import { circle, rect, text } from '../drawing/shapes.ts';

/** Rows of five numbers, as they stand in a hundred chart from the square `first`. */
export const hundredWindow = (first: number, rows: number): number[][] =>
  range(0, rows - 1).map((row) => range(first + row * 10, first + row * 10 + 4));

interface Marks {
  readonly ringed?: readonly number[];
  /** What a square shows, if not its number. */
  readonly write?: (square: number) => string;
}

/** Any rows and columns of the hundred chart. */
export function chartDrawing(
  rows: readonly (readonly number[])[],
  label: Phrase,
  marks: Marks,
): Drawing {
  const { ringed = [], write = String } = marks;
  const columns = rows[0]?.length ?? 1;
  const cell = Math.min(52, 316 / columns);
  const shapes = rows.flatMap((squares, row) =>
    squares.flatMap((square, column) => {
      const [x, y] = [(320 - columns * cell) / 2 + column * cell, 2 + row * cell];
      const middle = { x: x + cell / 2, y: y + cell / 2 };
      const bold = ringed.includes(square);
      return [
        rect({ x, y, width: cell, height: cell }, 'faint'),
        ...(bold ? [circle(middle, cell * 0.43, 'accent')] : []),
        text({
          ...middle,
          y: middle.y + cell * 0.16,
          size: cell * 0.46,
          bold,
          text: write(square),
        }),
      ];
    }),
  );
  return { width: 320, height: rows.length * cell + 4, label, shapes };
}

/** The top of the hundred chart, down to the row that holds a number. */
export const rowsUpTo = (last: number): number[][] =>
  range(0, Math.ceil(last / 10) - 1).map((row) => range(row * 10 + 1, row * 10 + 10));
