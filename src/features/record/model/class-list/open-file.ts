import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Language } from '../../../../shared/messages/languages.ts';
import { fail, type Result, succeed } from '../../../../shared/result.ts';
import { readDelimited } from './delimited.ts';
import { type ClassListFault, MEGABYTE, MOST_LIST_MEGABYTES, MOST_ROWS } from './faults.ts';
import { type ListChoices, previewOf } from './preview.ts';
import { oldEncodingsOf } from './vocabulary.ts';
import { type LoadReader, readWorkbook, type Workbook } from './workbook.ts';

type Opened = Result<Workbook, ClassListFault>;

const NAMES_TO_COMPARE = 3;

const ZIP = '80,75,3,4';
/** An .xls file, or any workbook with a password. */
const OLD_OFFICE = '208,207,17,224';

/** Takes the size alone, so that a page can refuse a file without reading it. */
export const faultInSize = (size: number): ClassListFault | undefined =>
  size > MOST_LIST_MEGABYTES * MEGABYTE
    ? { reason: 'too-large', number: MOST_LIST_MEGABYTES }
    : undefined;

function readText(padded: string): Opened {
  // Old programs end a file with Ctrl-Z or pad it with zeros.
  const text = padded.replace(/(^|\P{Cc})\p{Cc}+$/u, '$1');
  if (/^\s*\{\s*"app":\s*"oware-lessons"/.test(text)) return fail({ reason: 'backup' });
  if (/^\s*<(\?xml|!doctype|html|table)/i.test(text)) return fail({ reason: 'other-spreadsheet' });
  const isDocument = /^\s*(%PDF|.PNG|GIF8|\{\\rtf|[[{]\s*[{"])/.test(text);
  // A list may carry a stray control character or two; other files are full of them.
  const controls = text.match(/[^\P{Cc}\s\u0080-\u009f]/gu)?.length ?? 0;
  if (isDocument || controls > Math.max(2, text.length / 100))
    return fail({ reason: 'not-a-list' });
  const sheet = readDelimited(text);
  return sheet.ok ? succeed({ sheets: [sheet.value] }) : sheet;
}

/** Nothing in a file says which old encoding it has, so the teacher is shown each one's names. */
function askEncoding(bytes: Uint8Array, encodings: readonly string[]): Opened {
  const readings = [];
  // Headings may be garbled too, so all are read by the layout that the likeliest one has.
  let layout: ListChoices | undefined;
  for (const encoding of encodings) {
    const file = readText(legacyHookDecode(bytes, encoding));
    if (!file.ok) return file;
    const { pupils, sheet, ...preview } = previewOf(file.value, layout);
    layout = preview.layout;
    const texts = [pupils.map(({ name }) => name), sheet.rows.flatMap(({ cells }) => cells)];
    const accented = texts.map((all) => all.filter((text) => /\P{ASCII}/u.test(text)));
    readings.push({ encoding, names: new Set([...accented, ...texts].find((all) => all.length)) });
  }
  // First come the names that the fewest encodings spell alike.
  const all = readings.map(({ names }) => names);
  const agreeing = (name: string): number => all.filter((names) => names.has(name)).length;
  const spellings = readings.map(({ encoding, names }) => ({
    encoding,
    names: [...names].sort((a, b) => agreeing(a) - agreeing(b)).slice(0, NAMES_TO_COMPARE),
  }));
  return fail({ reason: 'encoding', spellings });
}

function openText(bytes: Uint8Array, language: Language, encoding?: string): Opened {
  const text = legacyHookDecode(bytes, encoding);
  if (encoding ?? getBOMEncoding(bytes)) return readText(text);
  if (/(\0[a-z]){3}/i.test(text.slice(0, 200))) return askEncoding(bytes, ['utf-16le', 'utf-16be']);
  return text.includes('\ufffd') ? askEncoding(bytes, oldEncodingsOf(language)) : readText(text);
}

/** Goes by what a file holds, since its name is often wrong. */
export async function openFile(
  bytes: Uint8Array,
  load: LoadReader,
  language: Language,
  encoding?: string,
): Promise<Opened> {
  const tooLarge = faultInSize(bytes.length);
  if (tooLarge) return fail(tooLarge);
  const start = bytes.subarray(0, 4).join();
  if (start === OLD_OFFICE) return fail({ reason: 'other-spreadsheet' });
  const file =
    start === ZIP ? await readWorkbook(bytes, load) : openText(bytes, language, encoding);
  if (!file.ok) return file;
  const sheets = file.value.sheets.filter(({ rows }) => rows.length > 0);
  if (sheets.length > 0) return succeed({ ...file.value, sheets });
  return fail(
    file.value.hasFarCells ? { reason: 'too-many-rows', number: MOST_ROWS } : { reason: 'empty' },
  );
}
