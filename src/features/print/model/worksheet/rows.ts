import type { Picture } from '../../../../board/model/drawing/drawing.ts';
import { moved } from '../../../../board/model/drawing/placing.ts';
import { itemAt, range, sum } from '../../../../shared/lists.ts';
import { headAndBody, leastWidthOf, type Measure, type QuestionCell, wordsOfCell } from './cell.ts';
import { stack } from './stacking.ts';

/** Between rows and between columns. */
export const GUTTER = 4;
const MOST_COLUMNS = 3;
const NARROWEST = 52;
const UNDER_WORDS = 1.2;

export interface CellRow extends Picture {
  readonly cells: readonly QuestionCell[];
}

/** Cells side by side, unless one would be too narrow. Words that all have are printed once. */
function rowOf(cells: QuestionCell[], width: number, { size, zoom }: Measure): CellRow | undefined {
  const pitch = (width + GUTTER) / cells.length;
  const column = pitch - GUTTER;
  const first = itemAt(cells, 0);
  const isAlone = cells.length === 1;
  if (!isAlone && column < Math.max(NARROWEST * zoom, ...cells.map(leastWidthOf))) return undefined;

  const areAlike =
    !isAlone &&
    cells.every(({ words, ownWords }) => words === first.words && ownWords === first.ownWords);
  const drawn = cells.map((cell) => headAndBody(cell, column, size, !areAlike));
  const topOf = (head: Picture): number => head.height && head.height + UNDER_WORDS;
  const height = Math.max(...drawn.map(({ head, body }) => topOf(head) + body.height));
  // Bodies start level with each other, as far as that costs no paper.
  const level = Math.max(...drawn.map(({ head }) => topOf(head)));
  const shapes = drawn.map(({ head, body }, index) =>
    moved({ x: index * pitch, y: 0 }, [
      ...head.shapes,
      moved({ x: 0, y: Math.min(level, height - body.height) }, body.shapes),
    ]),
  );
  const heading = areAlike ? [wordsOfCell(first, width, size)] : [];
  return { ...stack([...heading, { width, height, shapes }], UNDER_WORDS * 1.5), cells };
}

const heightOfRows = (rows: readonly CellRow[]): number =>
  sum(rows.map(({ height }) => height + GUTTER));

/** The cells in order, in the rows of one, two or three that take the least paper. */
export function rowsOf(cells: readonly QuestionCell[], width: number, measure: Measure): CellRow[] {
  const bestUpTo: CellRow[][] = [[]];
  for (const end of range(1, cells.length)) {
    const ways = range(Math.max(0, end - MOST_COLUMNS), end - 1).flatMap((start) => {
      const row = rowOf(cells.slice(start, end), width, measure);
      return row ? [[...itemAt(bestUpTo, start), row]] : [];
    });
    bestUpTo.push(ways.reduce((a, b) => (heightOfRows(b) < heightOfRows(a) + 0.01 ? b : a)));
  }
  return itemAt(bestUpTo, -1);
}
