import { strFromU8, unzipSync } from 'fflate';
import type { readXlsx, Sheet as Worksheet } from 'hucre/xlsx';
import { fail, type Result, succeed } from '../../../../shared/result.ts';
import { type ClassListFault, MEGABYTE, MOST_ROWS, MOST_UNPACKED_MEGABYTES } from './faults.ts';
import { type ListSheet, sheetOf } from './sheet.ts';

export type ReadXlsx = typeof readXlsx;

/** A page fetches the library only for a workbook, which may fail. */
export type LoadReader = () => Promise<ReadXlsx | undefined>;

export interface Workbook {
  readonly sheets: readonly ListSheet[];
  /** Something is written outside `RANGE`, and was not read. */
  readonly hasFarCells?: boolean;
}

/** The library makes an array of every row and column as far as the last cell that it reads. */
const RANGE = `A1:ZZ${MOST_ROWS}`;
const FAR_CELL = / r="(?:[A-Z]{3}\d+|[A-Z]+\d{5,})"[^<>/]*>\s*<[^/]/;

/** hucre 1.0.0 stops at a sheet that is a chart, and names it. The file has `charts` of them. */
async function worksheetsIn(
  bytes: Uint8Array,
  read: ReadXlsx,
  charts: number,
  skipped: string[] = [],
): Promise<Worksheet[]> {
  try {
    return (await read(bytes, { range: RANGE, sheets: ({ name }) => !skipped.includes(name) }))
      .sheets;
  } catch (error) {
    const [, chart] = /missing worksheet file for sheet "(.*)"/.exec(String(error)) ?? [];
    if (!chart || skipped.length === charts) throw error;
    return worksheetsIn(bytes, read, charts, [...skipped, chart]);
  }
}

const textOf = (value: unknown): string =>
  value instanceof Date ? (value.toJSON() ?? '').slice(0, 10) : String(value ?? '');

function asSheet({
  name,
  rows,
  rowDefs,
  columns = [],
  merges = [],
  ...state
}: Worksheet): ListSheet {
  const merged = rows.map((): string[] => []);
  for (const { startRow, endRow, startCol } of merges) {
    const text = textOf(rows[startRow]?.[startCol]);
    for (const below of merged.slice(startRow + 1, endRow + 1)) below[startCol] = text;
  }
  const given = rows.flatMap((values, index) => {
    if (values.every((value) => value === null)) return [];
    const hidden = rowDefs?.get(index)?.hidden;
    return { number: index + 1, whole: values.map(textOf), hidden, merged: merged[index] };
  });
  return {
    ...sheetOf(name, given),
    hidden: state.hidden || state.veryHidden,
    hiddenColumns: columns.flatMap((column, index) => (column?.hidden ? index : [])),
  };
}

export async function readWorkbook(
  bytes: Uint8Array,
  load: LoadReader,
): Promise<Result<Workbook, ClassListFault>> {
  const names: string[] = [];
  let room = MOST_UNPACKED_MEGABYTES * MEGABYTE;
  try {
    const parts = unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        names.push(name);
        room -= originalSize;
        return room >= 0 && name.startsWith('xl/worksheets/');
      },
    });
    if (room < 0) return fail({ reason: 'too-large-unpacked', number: MOST_UNPACKED_MEGABYTES });
    if (!names.includes('xl/workbook.xml')) {
      const isSpreadsheet = names.some((name) => /^(content\.xml|xl\/|Index\/)/.test(name));
      return fail({ reason: isSpreadsheet ? 'other-spreadsheet' : 'not-a-list' });
    }
    const read = await load();
    if (!read) return fail({ reason: 'no-reader' });
    const charts = names.filter((name) => /^xl\/chartsheets\/[^/]+\.xml$/.test(name)).length;
    return succeed({
      sheets: (await worksheetsIn(bytes, read, charts)).map(asSheet),
      hasFarCells: Object.values(parts).some((xml) => FAR_CELL.test(strFromU8(xml))),
    });
  } catch {
    return fail({ reason: 'damaged' });
  }
}
