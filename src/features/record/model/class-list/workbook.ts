import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { fail, type Result, succeed } from '../../../../shared/result.ts';
import type { Grid } from './delimited.ts';
import { type ClassListFault, MEGABYTE, MOST_UNPACKED_MEGABYTES } from './faults.ts';

export interface WorkbookTab {
  readonly name: string;
  readonly grid: Grid;
}

/** The reader makes an array for every row and column up to the last one named. */
const MOST_CELLS = 5_000_000;
const EMPTY_CELL_OR_ROW = /<(?:\w+:)?(?:c|row|dimension)\b[^>]*\/>/g;

/** Looks at the list of parts without unpacking any. */
function faultInParts(bytes: Uint8Array): ClassListFault | undefined {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      names.push(name);
      size += originalSize;
      return false;
    },
  });
  if (size > MOST_UNPACKED_MEGABYTES * MEGABYTE) {
    return { reason: 'too-large-unpacked', number: MOST_UNPACKED_MEGABYTES };
  }
  if (names.includes('xl/workbook.xml')) return undefined;
  const isSpreadsheet = names.some((name) => /^(content\.xml|xl\/|Index\/)/.test(name));
  return { reason: isSpreadsheet ? 'other-spreadsheet' : 'not-a-list' };
}

function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(/\br=["']([A-Z]*)(\d+)["']/g)) {
    const column = [...letters].reduce((total, letter) => total * 26 + parseInt(letter, 36) - 9, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

/** Drops cells that hold only formatting, which may reach to the sheet's far corner. */
function trimSheets(parts: Unzipped): boolean {
  return Object.entries(parts).every(([name, bytes]) => {
    if (!/worksheets\/[^/]+\.xml$/.test(name)) return true;
    const xml = strFromU8(bytes);
    if (cellsSpanned(xml) <= MOST_CELLS) return true;
    const trimmed = xml.replace(EMPTY_CELL_OR_ROW, '').replace(/<row\b[^>]*><\/row>/g, '');
    parts[name] = strToU8(trimmed);
    return cellsSpanned(trimmed) <= MOST_CELLS;
  });
}

const cellText = (value: unknown): string =>
  value instanceof Date ? (value.toJSON() ?? '').slice(0, 10) : String(value ?? '');

export async function readWorkbook(
  bytes: Uint8Array,
): Promise<Result<WorkbookTab[], ClassListFault>> {
  try {
    const fault = faultInParts(bytes);
    if (fault) return fail(fault);
    const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
    if (!trimSheets(parts)) {
      return fail({ reason: 'too-large-unpacked', number: MOST_UNPACKED_MEGABYTES });
    }
    const sheets = await readXlsxFile(new Blob([zipSync(parts, { level: 0 })]));
    return succeed(
      sheets.map(({ sheet, data }) => ({
        name: sheet,
        grid: data.map((row) => row.map(cellText)),
      })),
    );
  } catch {
    return fail({ reason: 'damaged' });
  }
}
