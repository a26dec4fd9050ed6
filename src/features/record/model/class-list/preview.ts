import type { Language } from '../../../../shared/messages/languages.ts';
import { fail, type Result, succeed } from '../../../../shared/result.ts';
import { cleanName } from '../text.ts';
import type { Grid } from './delimited.ts';
import { type ClassListFault, type Doubt, doubtAbout, MOST_PUPILS } from './faults.ts';
import { layoutOf, usedColumns } from './layout.ts';
import { type ListedPupil, listedPupils } from './listed-pupils.ts';
import { openFile } from './open-file.ts';
import { isNameHeading } from './vocabulary.ts';
import type { WorkbookTab } from './workbook.ts';

/** Where the teacher overrules a guess. */
export interface ListChoices {
  readonly encoding?: string;
  readonly sheet?: number;
  readonly nameColumns?: readonly number[];
}

export interface ListPreview {
  readonly pupils: readonly ListedPupil[];
  readonly doubts: Doubt[];
  readonly encoding?: string;
  readonly sheets: readonly string[];
  readonly sheet: number;
  /** Each column that holds anything, under its heading or its first cell. */
  readonly columns: readonly { readonly index: number; readonly label: string }[];
  readonly nameColumns: readonly number[];
}

const tidy = (grid: Grid): Grid => grid.map((row) => row.map(cleanName));

/** "Ama, Kofi, Esi" on one line is a list too. */
function upright(grid: Grid): Grid {
  const [only, ...others] = grid.filter((row) => row.some(cleanName));
  const cells = only?.filter(cleanName) ?? [];
  const isList = cells.length > 2 && cells.every((cell) => /\p{L}{2}/u.test(cell));
  return isList && others.length === 0 && !cells.some(isNameHeading)
    ? cells.map((cell) => [cell])
    : grid;
}

/** The first with a heading for names, since a cover sheet may come before it. */
function likeliestSheet(sheets: readonly WorkbookTab[]): number {
  const isHeaded = ({ grid }: WorkbookTab): boolean =>
    grid.slice(0, 30).some((row) => row.some(isNameHeading));
  const lengths = sheets.map(({ grid }) => grid.length);
  return sheets.some(isHeaded) ? sheets.findIndex(isHeaded) : lengths.indexOf(Math.max(...lengths));
}

/** Reads a file as far as the preview. It may hold no names, until another column is chosen. */
export async function previewClassList(
  bytes: Uint8Array,
  language: Language,
  choices: ListChoices = {},
): Promise<Result<ListPreview, ClassListFault>> {
  const file = await openFile(bytes, language, choices.encoding);
  if (!file.ok) return file;
  const { encoding, guessedEncoding } = file.value;
  const sheets = file.value.sheets.filter(({ grid }) => grid.some((row) => row.some(cleanName)));
  if (sheets.length === 0) return fail({ reason: 'empty' });

  const sheet = choices.sheet ?? likeliestSheet(sheets);
  const grid = upright(sheets[sheet]?.grid ?? []);
  const tidied = tidy(grid);
  const layout = layoutOf(tidied);
  const nameColumns = choices.nameColumns ?? layout.nameColumns;
  const { pupils, doubts } = listedPupils(grid, { ...layout, nameColumns });
  if (keptNames(pupils).length > MOST_PUPILS) {
    return fail({ reason: 'too-many-pupils', number: MOST_PUPILS });
  }

  const table = tidied.slice(Math.max(0, layout.headingRow));
  const labelOf = (index: number): string => table.find((row) => row[index])?.[index] ?? '';
  const sheetNames = sheets.map(({ name }) => name);
  return succeed({
    pupils,
    encoding,
    sheets: sheetNames,
    sheet,
    columns: usedColumns(table).map((index) => ({ index, label: labelOf(index) })),
    nameColumns,
    doubts: [
      ...doubtAbout('encoding', guessedEncoding && encoding ? [encoding] : []),
      ...doubtAbout('sheets', sheets.length > 1 ? sheetNames.slice(sheet, sheet + 1) : []),
      ...doubtAbout(
        'columns',
        layout.guessed && !choices.nameColumns ? nameColumns.map(labelOf) : [],
      ),
      ...doubts,
    ],
  });
}

const keptNames = (pupils: readonly ListedPupil[]): string[] =>
  pupils.filter(({ leftOut }) => !leftOut).map(({ name }) => name);

/** The language only guides the guess at an old encoding. */
export async function readClassList(
  bytes: Uint8Array,
  language: Language,
): Promise<Result<{ names: string[]; doubts: Doubt[] }, ClassListFault>> {
  const preview = await previewClassList(bytes, language);
  if (!preview.ok) return preview;
  const names = keptNames(preview.value.pupils);
  if (names.length === 0) return fail({ reason: 'no-names' });
  return succeed({ names, doubts: preview.value.doubts });
}
