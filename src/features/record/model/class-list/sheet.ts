import { range } from '../../../../shared/lists.ts';
import { cleanName } from '../../../../shared/text.ts';

export interface SheetRow {
  /** As a spreadsheet counts it, from 1. */
  readonly number: number;
  /** Cleaned, and cut to a length that is quick to search. */
  readonly cells: readonly string[];
  /** As in the file, since a note keeps its lines. */
  readonly whole: readonly string[];
  readonly hidden?: boolean;
  /** By column, the text of a merged cell that reaches down from a row above. */
  readonly merged?: readonly string[];
}

/** A text file, or one sheet of a workbook, without its empty rows and columns. */
export interface ListSheet {
  readonly name: string;
  readonly rows: readonly SheetRow[];
  readonly columns: readonly number[];
  readonly hidden?: boolean;
  readonly hiddenColumns?: readonly number[];
}

const LONGEST_CELL = 250;

export const filled = (cells: readonly string[]): string[] => cells.filter(Boolean);

export const columnOf = (rows: readonly SheetRow[], column: number): string[] =>
  filled(rows.map(({ cells }) => cells[column] ?? ''));

export const most = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  items.filter(test).length * 2 > items.length;

export function sheetOf(name: string, given: readonly Omit<SheetRow, 'cells'>[]): ListSheet {
  const tidy = (text: string): string => text && cleanName(text).slice(0, LONGEST_CELL);
  const rows = given
    .map((row) => ({ ...row, cells: row.whole.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const columns = range(0, width - 1).filter((column) => rows.some(({ cells }) => cells[column]));
  return { name, rows, columns };
}
