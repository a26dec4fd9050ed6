import { itemAt } from '../../../../shared/lists.ts';
import { columnOf, filled, most, type SheetRow } from './sheet.ts';
import { HEADING, isNameHeading, looksLikeName, SURE_HEADING } from './vocabulary.ts';

export interface Headings {
  /** By column. Empty where the list has none. */
  readonly headings: readonly string[];
  /** By column, a heading above those that spans several, such as "Parent". */
  readonly owners: readonly string[];
  /** The index of the row below the headings. */
  readonly firstRow: number;
}

type Test = (cell: string) => boolean;

const TITLE_ROWS = 30;
const ROWS_TO_JUDGE_BY = 20;

/** Our exports have headings such as "3. Comparing (date)". */
const isOurs = (cell: string): boolean => /^\d+\.[\s_]*\p{L}.*\)$/u.test(cell);

const knownIn = ({ cells }: SheetRow): number =>
  filled(cells).filter((cell) => HEADING.only(cell) || isOurs(cell)).length;

const isMostlyKnown = (row: SheetRow): boolean => knownIn(row) * 2 > filled(row.cells).length;

/** Titles are phrases, so under a few of these a word such as "Child" is a name too. */
const isBareName = ({ cells }: SheetRow): boolean =>
  filled(cells).every((cell) => looksLikeName(cell) && !cell.includes(' '));

/** Whether the row has a cell of one kind over a column that is mostly of another. */
function standsOver(
  rows: readonly SheetRow[],
  index: number,
  isAbove: Test,
  isBelow: Test,
): boolean {
  const below = rows.slice(index + 1, index + ROWS_TO_JUDGE_BY);
  const fits = (cell: string, column: number): boolean =>
    isAbove(cell) && most(columnOf(below, column), isBelow);
  return rows[index]?.cells.some(fits) ?? false;
}

/** A title may say "Pupils" too, so the row with the most words that we know is taken. */
function namedRow(rows: readonly SheetRow[]): number {
  const scores = rows.slice(0, TITLE_ROWS).map((row, index) => {
    const named = filled(row.cells).filter(isNameHeading);
    const isSure = named.some(SURE_HEADING.some) || (named.length > 0 && isMostlyKnown(row));
    if (!isSure || (index > 1 && rows.slice(0, index).every(isBareName))) return 0;
    const isOverNames = standsOver(rows, index, isNameHeading, looksLikeName);
    return isOverNames || isMostlyKnown(row) || row.cells.some(isOurs) ? knownIn(row) : 0;
  });
  return scores.indexOf(Math.max(1, ...scores));
}

/** Other headings show by their words, or by standing over numbers or single letters. */
function isUnnamedRow(rows: readonly SheetRow[], index: number): boolean {
  const isWord = (cell: string): boolean => /^[^\d/]{2,}$/.test(cell);
  const isNoWord = (cell: string): boolean => /^(\d|.$)/.test(cell);
  return isMostlyKnown(itemAt(rows, index)) || standsOver(rows, index, isWord, isNoWord);
}

export function headingsOf(rows: readonly SheetRow[]): Headings {
  const named = namedRow(rows);
  // Below any titles, a table's rows are about as full as its middle one.
  const width = Math.max(2, filled(rows[rows.length >> 1]?.cells ?? []).length);
  const top = rows.findIndex(({ cells }) => filled(cells).length >= width);
  if (named < 0 && (top < 0 || !isUnnamedRow(rows, top))) {
    const firstRow = rows.findIndex(({ cells }) => filled(cells).length > 1);
    return {
      headings: [],
      owners: [],
      firstRow: firstRow * 2 < rows.length ? Math.max(0, firstRow) : 0,
    };
  }
  const found = named < 0 ? top : named;
  const next = rows[found + 1];
  const isSecondRow =
    named >= 0 &&
    !rows[found]?.cells.some(isOurs) &&
    next?.cells.some(isNameHeading) &&
    filled(next.cells).every(HEADING.only);
  const last = isSecondRow ? found + 1 : found;
  const [above, own] = [rows[last - 1]?.cells ?? [], rows[last]?.cells ?? []];
  const isHeading = (cell: string): boolean => HEADING.some(cell) && !/[\d:]/.test(cell);
  const upper = isSecondRow || filled(above).every(isHeading) ? above : [];
  const columns = [...(own.length < upper.length ? upper : own).keys()];
  return {
    headings: columns.map((column) => own[column] || (upper[column] ?? '')),
    owners: columns.map((column) => filled(upper.slice(0, column + 1)).pop() ?? ''),
    firstRow: last + 1,
  };
}
