import { cleanName } from '../../../../shared/text.ts';
import { fitName, fitNote } from '../text.ts';
import type { Layout } from './layout.ts';
import type { ListedCell, MarkReader } from './listed-marks.ts';
import { columnOf, filled, type ListSheet, most, type SheetRow } from './sheet.ts';
import { isLabel, looksLikeName, PUPIL, ROLE } from './vocabulary.ts';

export interface ListedPupil {
  readonly name: string;
  readonly cells: readonly ListedCell[];
  /** The line is from an export of the table. */
  readonly exported?: boolean;
}

/** Whatever stands in a row's name columns, whether or not we take it for a pupil. */
export interface Line extends ListedPupil {
  readonly row: SheetRow;
  /** Its row and its list, which stay the same when other columns are chosen. */
  readonly place: string;
  /** Why it starts unticked. */
  readonly leftOut?: 'no-name' | 'above' | 'hidden' | 'no-pupil';
}

const NUMBERING = /^(?:\(?\d{1,4}(?:\s?[.):/–-]+\s*|\s+)|[•·▪*–-]\s+|•)(?=\p{L})/u;

const isNotName = (name: string): boolean =>
  isLabel(name) || /^#|^\/\/|^[\d\s.,:/%()_*–—-]+$|^=+$/.test(name);

/** The columns of each list. Lists side by side start again where the first heading does. */
function listsOf({ headings, nameColumns, sideBySide }: Layout): (readonly number[])[] {
  if (!sideBySide) return [nameColumns];
  const titles = nameColumns.map((column) => headings[column]?.toLowerCase());
  const width = Math.max(1, titles.indexOf(titles[0], 1));
  return nameColumns.flatMap((_, at) => (at % width ? [] : [nameColumns.slice(at, at + width)]));
}

/** Brothers may share a merged surname, but a name that is merged whole counts once. */
function nameIn({ cells, merged }: SheetRow, columns: readonly number[]): string {
  if (!columns.some((column) => cells[column])) return '';
  return cleanName(columns.map((column) => cells[column] || merged?.[column]).join(' '));
}

/** A column that calls some rows "student" says that the others are not. */
function roleColumn({ rows, columns }: ListSheet, layout: Layout): number | undefined {
  const sample = rows.slice(layout.firstRow);
  return columns.find((column) => {
    if (layout.nameColumns.includes(column)) return false;
    const cells = columnOf(sample, column);
    return ROLE.some(layout.headings[column] ?? '')
      ? cells.some(PUPIL.only)
      : most(cells.slice(0, 20), PUPIL.only);
  });
}

/** Headed lists are read one after another, and a run of names along its lines. */
export function linesOf(sheet: ListSheet, layout: Layout, marks?: MarkReader): Line[] {
  const { headings, firstRow, nameColumns } = layout;
  const role = roleColumn(sheet, layout) ?? -1;
  const lines = listsOf(layout).flatMap((columns, list) => {
    const names = sheet.rows.map((row) => nameIn(row, columns));
    // In a typed list whose lines are numbered, what stands above the first number is its title.
    const isNumbered = most(filled(names), (name) => NUMBERING.test(name));
    const titleRows = isNumbered ? names.findIndex((name) => NUMBERING.test(name)) : 0;

    const whyLeftOut = ({ cells, whole, hidden }: SheetRow, index: number): Line['leftOut'] => {
      if (!names[index]) return 'no-name';
      if (index < firstRow) return 'above';
      if (hidden) return 'hidden';
      if (cells.join() === headings.join()) return 'no-pupil';
      // An export's names were chosen by the teacher, so a word such as “Total” may be one.
      if (marks) return isLabel(names[index]) && marks.hasNonMarks(whole) ? 'no-pupil' : undefined;
      const isStaff = cells[role] && !PUPIL.only(cells[role]);
      return isStaff || index < titleRows || isNotName(names[index]) ? 'no-pupil' : undefined;
    };
    return sheet.rows.flatMap((row, index) => {
      // A name that has strayed into another column can still be ticked.
      const isAstray = list === 0 && !nameIn(row, nameColumns);
      const name = isAstray ? row.cells.find(looksLikeName) : names[index];
      if (!name) return [];
      return {
        name: marks ? name : name.replace(NUMBERING, '').replace(/ ?,$/, ''),
        cells: marks?.cellsOf(row.whole) ?? [],
        exported: Boolean(marks),
        row,
        place: `${row.number}.${list}`,
        leftOut: whyLeftOut(row, index),
      };
    });
  });
  return headings.length > 0 ? lines : lines.sort((a, b) => a.row.number - b.row.number);
}

export const fitted = (line: Line): Line => ({
  ...line,
  name: fitName(line.name),
  cells: line.cells.map((cell) => ({ ...cell, note: fitNote(cell.note) })),
});
