import Papa from 'papaparse';
import { fail, type Result, succeed } from '../../../../shared/result.ts';
import { unguardCell } from '../text.ts';
import { type ClassListFault, MOST_COLUMNS, MOST_ROWS } from './faults.ts';
import { type ListSheet, sheetOf } from './sheet.ts';
import { isNameHeading } from './vocabulary.ts';

/** These stand in no text. */
const [NO_DELIMITER, NO_QUOTE] = ['\uffff', '\ufffe'];
const FILLED = /[^\s,;"]/;
/** The comma is last, since it loses a tie: it is also a decimal sign. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE = { newline: '\n', preview: 50, skipEmptyLines: true } as const;

/** In "Mensah, Ama" the comma is part of the name. */
function isOneColumn(rows: readonly string[][]): boolean {
  const headings = rows.filter(([first = '', second = '']) => [first, second].some(isNameHeading));
  if (rows.some(({ length }) => length > 2)) return false;
  if (headings.length > 0) return headings.every(({ length }) => length === 1);
  return rows.every(([, after]) => !after || /^\s\p{L}\P{N}/u.test(after));
}

/** A title or a subheading hides the delimiter from Papa Parse, which then gets the middle rows. */
function delimiterOf(text: string): string | undefined {
  const lines = text.split('\n', SAMPLE.preview).filter((line) => FILLED.test(line));
  const rows = lines.filter((line) => /[,;|\t]/.test(line));
  const middle = rows.length * 2 < lines.length ? [] : rows.slice(rows.length >> 1).slice(0, 2);
  const delimiter = [text, middle.join('\n')]
    .map((sample) => Papa.parse(sample, { ...SAMPLE, delimitersToGuess: DELIMITERS }))
    .find(({ errors }) => errors.every(({ type }) => type !== 'Delimiter'))?.meta.delimiter;
  const { data } = Papa.parse<string[]>(text, { ...SAMPLE, delimiter: ',' });
  return delimiter === ',' && isOneColumn(data) ? undefined : delimiter;
}

/** Reads CSV, tab-separated text or plain lines. */
export function readDelimited(source: string): Result<ListSheet, ClassListFault> {
  const whole = source
    .replace(/\r+\n?|[\u0085\u2028\u2029]/g, '\n')
    // A list copied from a chat may come inside a code fence.
    .replace(/^\s*```\w*\n([^]*)```\s*$/, '$1');
  const [declaration = '', declared] = /^"?sep=([,;|\t])"?.*/i.exec(whole) ?? [];
  const text = whole.slice(declaration.length);
  const delimiter = declared ?? delimiterOf(text) ?? NO_DELIMITER;
  // Papa Parse takes a quote as one only where it stands first in its cell.
  const tight = text.replace(/(^|[,;|\t]) +(?="[^"])/gm, '$1');
  const parse = (quoteChar: string): Papa.ParseResult<string[]> =>
    Papa.parse(tight, { delimiter, quoteChar, newline: '\n', preview: MOST_ROWS, fastMode: false });
  const quoted = parse('"');
  // A quote that never closes would swallow the pupils below it. In plain lines it is a nickname's.
  const [error] = quoted.errors;
  if (error && delimiter !== NO_DELIMITER) {
    return fail({ reason: 'open-quote', number: (error.row ?? 0) + 1 });
  }
  const { data, meta } = error ? parse(NO_QUOTE) : quoted;
  if (FILLED.test(tight.slice(meta.cursor)) || data.some(({ length }) => length > MOST_COLUMNS)) {
    return fail({ reason: 'too-many-rows', number: MOST_ROWS });
  }
  const rows = data.map((cells, index) => ({ number: index + 1, whole: cells.map(unguardCell) }));
  return succeed(sheetOf('', rows));
}
