import { ascending } from '../../../../shared/lists.ts';
import { wordsOf } from '../text.ts';
import { MOST_PUPILS } from './faults.ts';
import { type Headings, headingsOf } from './headings.ts';
import { columnOf, type ListSheet, most, type SheetRow } from './sheet.ts';
import { ADULT, FACT, GROUP, isNameHeading, looksLikeName, NAME } from './vocabulary.ts';

/** Where the names stand in a sheet: our guess, or what the teacher has made of it. */
export interface Layout extends Headings {
  readonly nameColumns: readonly number[];
  /** The name columns are separate lists, and not parts of one name. */
  readonly sideBySide: boolean;
}

type Rows = readonly SheetRow[];

const SAMPLE_ROWS = 100;

const sampleOf = ({ rows }: ListSheet, firstRow: number): Rows =>
  rows.slice(firstRow, firstRow + SAMPLE_ROWS);

const holdsNames = (rows: Rows, column: number): boolean =>
  most(columnOf(rows, column), looksLikeName);

const holdsWholeNames = (rows: Rows, column: number): boolean =>
  most(columnOf(rows, column), (cell) => /\p{L}\S* \S*\p{L}/u.test(cell));

/** Unlike a column of classes or towns. */
const isVaried = (cells: readonly string[]): boolean => new Set(cells).size * 2 > cells.length;

/** "First name" adds nothing beside "Full name". */
function isPartOf(rows: Rows, part: number, whole: number): boolean {
  const pairs = rows
    .filter(({ cells }) => cells[part])
    .map(({ cells }) => ({ few: wordsOf(cells[part] ?? ''), all: wordsOf(cells[whole] ?? '') }));
  return most(
    pairs,
    ({ few, all }) =>
      (few.length < all.length || whole < part) && few.every((word) => all.includes(word)),
  );
}

/** The columns that a heading gives to pupils' names. */
function headedColumns(rows: Rows, columns: number[], { headings, owners }: Headings): number[] {
  const headingOf = (column: number): string => headings[column] ?? '';
  const pupils = columns.filter((column) => !ADULT.some(owners[column] ?? ''));
  const headed = pupils.filter((column) => isNameHeading(headingOf(column)));
  const named = headed.filter((column) => holdsNames(rows, column));
  if (named.length === 0) return headed.slice(0, 1);
  const parts = named.filter(
    (part) => !named.some((whole) => whole !== part && isPartOf(rows, part, whole)),
  );
  const [only = 0, ...others] = parts;
  if (others.length > 0 || holdsWholeNames(rows, only)) return parts;

  // Half a name: the rest is under a heading that we half know, or under the same wide one.
  const isOtherHalf = (column: number, heading = headingOf(column)): boolean =>
    heading
      ? NAME.some(heading) && !ADULT.some(heading) && !FACT.some(heading)
      : column === only + 1;
  const rest = pupils.filter((column) => !named.includes(column) && isOtherHalf(column));
  return ascending([only, ...rest.filter((column) => holdsNames(rows, column)).slice(0, 1)]);
}

type Guess = Pick<Layout, 'nameColumns' | 'sideBySide'>;

/** With no heading for names: the first column of them, and the next if each holds half a name. */
function guessedColumns(rows: Rows, columns: number[], { headings }: Headings): Guess {
  const named = columns.filter((column) => holdsNames(rows, column));
  const groups = named.filter((column) => GROUP.some(headings[column] ?? ''));
  if (groups.length > 1) return { nameColumns: groups, sideBySide: true };
  // A typed list may run on along its lines.
  const isRun = rows.length === 1 || named.every((column) => holdsWholeNames(rows, column));
  const isAllNames = named.length === columns.length && named.length * rows.length <= MOST_PUPILS;
  if (isRun && isAllNames && headings.length === 0 && named.length > 2) {
    return { nameColumns: named, sideBySide: true };
  }
  const full = named.filter((column) => {
    const cells = columnOf(rows, column);
    return isVaried(cells) && cells.length * 2 > rows.length;
  });
  const worded = columns.filter((column) => /\p{L}{2}/u.test(columnOf(rows, column).join()));
  const [first = 0, second] = [full, named, worded, columns].find(({ length }) => length) ?? [];
  const isHalf = second === first + 1 && full.includes(second) && !holdsWholeNames(rows, first);
  return { nameColumns: isHalf ? [first, second] : [first], sideBySide: false };
}

export function layoutOf(sheet: ListSheet): Layout & { readonly guessed: boolean } {
  const found = headingsOf(sheet.rows);
  const rows = sampleOf(sheet, found.firstRow);
  const columns = sheet.columns.filter(
    (column) => !sheet.hiddenColumns?.includes(column) && columnOf(rows, column).length > 0,
  );
  const nameColumns = headedColumns(rows, columns, found);
  if (nameColumns.length === 0) {
    const guess = guessedColumns(rows, columns, found);
    return { ...found, ...guess, guessed: sheet.columns.length > 1 && !guess.sideBySide };
  }
  const titles = new Set(nameColumns.map((column) => found.headings[column]?.toLowerCase()));
  return { ...found, nameColumns, sideBySide: titles.size < nameColumns.length, guessed: false };
}

/** The columns that look like names, and are neither read nor repeated in those that are. */
export function unreadColumns(
  sheet: ListSheet,
  { headings, firstRow, nameColumns }: Layout,
): number[] {
  const rows = sampleOf(sheet, firstRow);
  const isRepeated = (column: number): boolean =>
    rows.every(({ cells }) => {
      const read = wordsOf(nameColumns.map((other) => cells[other]).join(' '));
      return wordsOf(cells[column] ?? '').every((word) => read.includes(word));
    });
  return sheet.columns.filter(
    (column) =>
      !FACT.only(headings[column] ?? '') &&
      holdsNames(rows, column) &&
      isVaried(columnOf(rows, column)) &&
      !isRepeated(column),
  );
}
