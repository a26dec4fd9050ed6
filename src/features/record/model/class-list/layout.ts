import { range } from '../../../../shared/lists.ts';
import { wordsOf } from '../text.ts';
import type { Grid } from './delimited.ts';
import { isLabel, isNameHeading } from './vocabulary.ts';

/** Where the names stand in a grid. */
export interface Layout {
  /** -1 where there are no headings. */
  readonly headingRow: number;
  readonly nameColumns: readonly number[];
  readonly guessed: boolean;
}

const TITLE_ROWS = 30;
const SAMPLE_ROWS = 200;
const MOST_COLUMNS = 100;

const filled = (cells: readonly string[]): string[] => cells.filter(Boolean);

const columnOf = (rows: Grid, column: number): string[] =>
  filled(rows.map((row) => row[column] ?? ''));

const most = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  items.filter(test).length * 2 > items.length;

export const usedColumns = (rows: Grid): number[] =>
  range(0, MOST_COLUMNS - 1).filter((column) => rows.some((row) => row[column]));

const looksLikeName = (cell: string): boolean =>
  /\p{L}\p{M}*\p{L}/u.test(cell) && !/@|\p{L}.*\d/u.test(cell);

const holdsNames = (rows: Grid, column: number): boolean =>
  most(columnOf(rows, column), looksLikeName);

/** The fullest row that names a name column: a title such as "Pupils" may stand above it. */
function namedHeadingRow(grid: Grid): number {
  const widths = grid
    .slice(0, TITLE_ROWS)
    .map((row) => (row.some(isNameHeading) ? filled(row).length : 0));
  return widths.indexOf(Math.max(1, ...widths));
}

/** Headings in words that we don't know still show, by standing over a column of numbers. */
function unnamedHeadingRow(grid: Grid): number {
  const index = grid.findIndex((row) => filled(row).length > 1);
  const below = grid.slice(index + 1, index + SAMPLE_ROWS);
  const overNumbers = (cell: string, column: number): boolean =>
    /^\D+$/.test(cell) && most(columnOf(below, column), (value) => /^\d/.test(value));
  return grid[index]?.some(overNumbers) ? index : -1;
}

/** "First name" adds nothing beside "Full name". */
function isPartOf(rows: Grid, part: number, whole: number): boolean {
  const pairs = rows
    .filter((row) => row[part])
    .map((row) => ({ few: wordsOf(row[part] ?? ''), all: wordsOf(row[whole] ?? '') }));
  return most(
    pairs,
    ({ few, all }) =>
      (few.length < all.length || whole < part) && few.every((word) => all.includes(word)),
  );
}

function headedColumns(headings: readonly string[], rows: Grid): number[] {
  const headed = usedColumns([headings]).filter((column) => isNameHeading(headings[column] ?? ''));
  const named = headed.filter((column) => holdsNames(rows, column));
  const columns = named.length > 0 ? named : headed.slice(0, 1);
  return columns.filter(
    (part) => !columns.some((whole) => whole !== part && isPartOf(rows, part, whole)),
  );
}

/** The first column of mostly different names, with the next if each holds half a name. */
function guessedColumns(rows: Grid): number[] {
  const columns = usedColumns(rows);
  const varied = (column: number): boolean => {
    const cells = columnOf(rows, column);
    return new Set(cells).size * 2 > cells.length && cells.length * 2 > rows.length;
  };
  const named = columns.filter((column) => holdsNames(rows, column));
  const candidates = named.some(varied) ? named.filter(varied) : named;
  const [first, second] = candidates;
  const hasWords = (column: number): boolean =>
    most(columnOf(rows, column), (cell) => /\p{L}{2}/u.test(cell));
  if (first === undefined) return [...columns.filter(hasWords), ...columns].slice(0, 1);
  const isWhole = (column: number): boolean =>
    most(columnOf(rows, column), (cell) => cell.includes(' '));
  return second === first + 1 && !isWhole(first) ? [first, second] : [first];
}

export function layoutOf(grid: Grid): Layout {
  const named = namedHeadingRow(grid);
  const headingRow = named >= 0 ? named : unnamedHeadingRow(grid);
  const below = grid.slice(headingRow + 1);
  const rows = below
    .filter((row) => filled(row).length > 0 && !isLabel(filled(row).join(' ')))
    .slice(0, SAMPLE_ROWS);
  const headed = named >= 0 ? headedColumns(grid[named] ?? [], rows) : [];
  if (headed.some((column) => columnOf(below, column).length > 0)) {
    return { headingRow, nameColumns: headed, guessed: false };
  }
  const nameColumns = guessedColumns(rows);
  return { headingRow, nameColumns, guessed: named >= 0 || usedColumns(rows).length > 1 };
}
