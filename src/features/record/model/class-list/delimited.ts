import Papa from 'papaparse';
import { fail, type Result, succeed } from '../../../../shared/result.ts';
import { unguardCell } from '../text.ts';
import type { ClassListFault } from './faults.ts';
import { isNameHeading } from './vocabulary.ts';

export type Grid = readonly (readonly string[])[];

const DELIMITERS = ['\t', ';', ',', '|'];
/** Stands in no text, so each line stays whole. */
const NO_DELIMITER = '\uffff';
const SAMPLE_ROWS = 50;

const parse = (text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
  Papa.parse<string[]>(text, { delimiter, preview, newline: '\n' });

const filledRows = (text: string, delimiter: string): string[][] =>
  parse(text, delimiter, SAMPLE_ROWS).data.filter((row) => row.join('').trim());

/** "Mensah, Ama" on each line is one name, not two columns. */
const isSurnameFirst = (rows: Grid): boolean =>
  rows.every(([, after, ...more]) => !more.length && (!after || /^\s\p{L}\P{N}/u.test(after)));

/** How well a delimiter fits: the rows that it splits, with more for a row of headings. */
function fitOf(text: string, delimiter: string): number {
  const rows = filledRows(text, delimiter);
  const split = rows.filter((row) => row.length > 1);
  const headings = rows.filter((row) => row.some(isNameHeading));
  const splitHeadings = headings.find((row) => row.length > 1);
  if (splitHeadings) return SAMPLE_ROWS + splitHeadings.length;
  if (delimiter === ',' && (headings.length > 0 || isSurnameFirst(rows))) return 0;
  return split.length * 2 >= rows.length ? split.length : 0;
}

function delimiterOf(text: string): string {
  const fits = DELIMITERS.map((delimiter) => fitOf(text, delimiter));
  return DELIMITERS[fits.indexOf(Math.max(1, ...fits))] ?? NO_DELIMITER;
}

/** Papa Parse takes a quote as one only where it stands first in its cell. */
const trimBeforeQuotes = (text: string, delimiter: string): string =>
  text.replace(/"(?:[^"]|"")*"|(^|\n|[^ ]) +(?=")/g, (whole, before?: string) =>
    before === '' || before === '\n' || before === delimiter ? before : whole,
  );

/** Reads CSV, tab-separated text or plain lines. */
export function readDelimited(source: string): Result<Grid, ClassListFault> {
  const lines = source
    .replace(/\r+\n?|[\u0085\u2028\u2029]/g, '\n')
    // A list copied from a chat may come inside a code fence.
    .replace(/^\s*```\w*\n([^]*)```\s*$/, '$1');
  const [declaration = '', declared] = /^"?sep=(.)"?[^\n]*/i.exec(lines) ?? [];
  const text = lines.slice(declaration.length);
  const delimiter = declared && DELIMITERS.includes(declared) ? declared : delimiterOf(text);
  const { data, errors } = parse(trimBeforeQuotes(text, delimiter), delimiter);

  // A quote that never closes would swallow the pupils below it.
  const [error] = errors;
  if (error && delimiter === NO_DELIMITER) return succeed(text.split('\n').map((line) => [line]));
  if (error) return fail({ reason: 'open-quote', number: (error.row ?? 0) + 1 });
  return succeed(data.map((row) => row.map(unguardCell)));
}
