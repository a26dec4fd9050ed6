import { itemAt } from '../../../../shared/lists.ts';
import { doubtsAboutLeftOut, doubtsAboutTaken } from './doubts.ts';
import { type Doubt, doubtAbout } from './faults.ts';
import { headingsOf } from './headings.ts';
import { type Layout, layoutOf, unreadColumns } from './layout.ts';
import { markReader } from './listed-marks.ts';
import { fitted, type Line, linesOf } from './listed-pupils.ts';
import { columnOf, filled, type ListSheet } from './sheet.ts';
import { isNameHeading } from './vocabulary.ts';
import type { Workbook } from './workbook.ts';

/** Where the teacher overrules our guess. */
export interface ListChoices extends Partial<
  Pick<Layout, 'firstRow' | 'nameColumns' | 'sideBySide'>
> {
  readonly sheet?: ListSheet;
  /** By a line's `place`. */
  readonly ticks?: Readonly<Record<string, boolean>>;
}

export interface ListPreview {
  readonly sheet: ListSheet;
  readonly layout: Layout;
  readonly lines: readonly Line[];
  /** The lines that are ticked. */
  readonly pupils: readonly Line[];
  readonly doubts: Doubt[];
}

/** The first on view with a heading for names, since a cover may come before it; else the longest. */
function likeliestSheet({ sheets }: Workbook): ListSheet {
  const shown = sheets.some(({ hidden }) => !hidden)
    ? sheets.filter(({ hidden }) => !hidden)
    : sheets;
  const headed = shown.find(({ rows }) => headingsOf(rows).headings.some(isNameHeading));
  return (
    headed ??
    itemAt(
      [...shown].sort((a, b) => b.rows.length - a.rows.length),
      0,
    )
  );
}

/** A column's heading, or else its first cell. */
export const labelOf = (
  { rows }: ListSheet,
  { headings, firstRow }: Layout,
  column: number,
): string => headings[column] || (columnOf(rows.slice(firstRow), column)[0] ?? '');

export function previewOf(file: Workbook, choices: ListChoices = {}): ListPreview {
  const { sheet = likeliestSheet(file), ticks = {}, ...chosen } = choices;
  const layout = { ...layoutOf(sheet), ...chosen };
  const rows = sheet.rows.slice(layout.firstRow);
  const marks = markReader(layout.headings, rows);
  const lines = linesOf(sheet, layout, marks);
  // The row that the teacher says is the first holds a pupil, whatever it looks like to us.
  const firstRow = sheet.rows[chosen.firstRow ?? -1];
  const isTaken = ({ place, row, leftOut }: Line): boolean =>
    ticks[place] ?? (!leftOut || (row === firstRow && leftOut !== 'no-name'));

  const named = new Set(
    lines.filter((line) => line.leftOut !== 'no-name' || isTaken(line)).map(({ row }) => row),
  );
  // A register may have numbers on rows that are still blank.
  const nameless = rows.filter((row) => !named.has(row) && /\D/.test(filled(row.cells).join()));
  const labels = (columns: readonly number[]): string[] =>
    columns.map((column) => labelOf(sheet, layout, column));
  const nameLabels = labels(chosen.nameColumns ? [] : layout.nameColumns);
  const doubts = [
    ...doubtAbout('sheets', file.sheets.length > 1 && !choices.sheet ? [sheet.name] : []),
    ...doubtAbout('far-cells', file.hasFarCells ? [sheet.name] : []),
    ...doubtAbout('columns', layout.guessed ? nameLabels : []),
    ...doubtAbout('side-by-side', layout.sideBySide ? nameLabels : []),
    ...doubtAbout('unread-column', marks ? [] : labels(unreadColumns(sheet, layout))),
    ...doubtsAboutLeftOut(lines.filter((line) => !isTaken(line))),
    ...doubtAbout(
      'no-name',
      nameless.map(({ number }) => String(number)),
    ),
    ...doubtsAboutTaken(lines.filter(isTaken)),
    ...(marks?.doubtsAbout(lines.filter(isTaken).map(({ row }) => row)) ?? []),
  ];
  const shown = lines.map(fitted);
  return { sheet, layout, lines: shown, pupils: shown.filter(isTaken), doubts };
}
