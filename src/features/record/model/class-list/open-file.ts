import type { Language } from '../../../../shared/messages/languages.ts';
import { fail, type Result, succeed } from '../../../../shared/result.ts';
import { readDelimited } from './delimited.ts';
import { decode } from './encoding.ts';
import { type ClassListFault, MEGABYTE, MOST_LIST_MEGABYTES } from './faults.ts';
import { readWorkbook, type WorkbookTab } from './workbook.ts';

export interface ListFile {
  readonly sheets: readonly WorkbookTab[];
  /** A workbook has none to choose. */
  readonly encoding?: string;
  readonly guessedEncoding?: boolean;
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** An .xls file, or any workbook with a password. */
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

const startsWith = (bytes: Uint8Array, signature: readonly number[]): boolean =>
  signature.every((byte, index) => bytes[index] === byte);

/** Takes the size alone, so that a page can refuse a file without reading it. */
export const faultInSize = (size: number): ClassListFault | undefined =>
  size > MOST_LIST_MEGABYTES * MEGABYTE
    ? { reason: 'too-large', number: MOST_LIST_MEGABYTES }
    : undefined;

function faultInText(text: string): ClassListFault | undefined {
  if (!/[^\s,;]/.test(text)) return { reason: 'empty' };
  if (/^\s*\{\s*"app":\s*"oware-lessons"/.test(text)) return { reason: 'backup' };
  if (/^\s*<(\?xml|!doctype|html|table)/i.test(text)) return { reason: 'other-spreadsheet' };
  const isDocument = /^\s*(%PDF|.PNG|GIF8|\{\\rtf|[[{]\s*[{"])/.test(text);
  // A list may carry a stray control character or two; other files are full of them.
  const controls = text.match(/(?![\s\u0080-\u009f])\p{Cc}/gu)?.length ?? 0;
  const isBinary = controls > Math.max(2, text.length / 100);
  return isDocument || isBinary ? { reason: 'not-a-list' } : undefined;
}

/** Goes by what a file holds, since its name is often wrong. */
export async function openFile(
  bytes: Uint8Array,
  language: Language,
  chosenEncoding?: string,
): Promise<Result<ListFile, ClassListFault>> {
  const tooLarge = faultInSize(bytes.length);
  if (tooLarge) return fail(tooLarge);
  if (startsWith(bytes, OLD_OFFICE)) return fail({ reason: 'other-spreadsheet' });
  if (startsWith(bytes, ZIP)) {
    const sheets = await readWorkbook(bytes);
    return sheets.ok ? succeed({ sheets: sheets.value }) : sheets;
  }

  const { text: padded, encoding, guessed } = decode(bytes, language, chosenEncoding);
  // Old programs end a file with Ctrl-Z or pad it with zeros.
  const text = padded.replace(/(^|\P{Cc})\p{Cc}+$/u, '$1');
  const fault = faultInText(text);
  if (fault) return fail(fault);
  const grid = readDelimited(text);
  if (!grid.ok) return grid;
  return succeed({ sheets: [{ name: '', grid: grid.value }], encoding, guessedEncoding: guessed });
}
