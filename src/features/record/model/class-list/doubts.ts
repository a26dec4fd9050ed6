import { nameKey } from '../namesakes.ts';
import { fitName, fitNote } from '../text.ts';
import { type Doubt, doubtAbout } from './faults.ts';
import type { Line } from './listed-pupils.ts';
import { most } from './sheet.ts';
import { ADULT, HEADING, isLabel, looksLikeName, SURE_HEADING } from './vocabulary.ts';

const LONGEST_USUAL_NAME = 60;

/** Too long, with a sign that names don't have, two names in one, or an adult's. */
const isOdd = (name: string): boolean =>
  name.length > LONGEST_USUAL_NAME ||
  /[^\p{L}\p{M}\s.,'’‘ʼ()?\ufffd-]|\S \S.*,.*\S \S|,.*,/u.test(name) ||
  ADULT.some(name);

/** What a wrong encoding leaves in place of a letter: ?, a replacement mark, or a pair like Ã©. */
const hasLostLetters = ({ name }: Line): boolean => /[?\ufffd]|[ÃÅ][^\p{L}\s-]/u.test(name);

const hasLongNote = ({ cells }: Line): boolean => cells.some(({ note }) => note !== fitNote(note));

const startsWithNumber = ({ row }: Line): boolean => /^\d/.test(row.cells[0] ?? '');

const among = (
  lines: readonly Line[],
  about: Doubt['about'],
  test: (line: Line) => boolean,
): Doubt[] =>
  doubtAbout(
    about,
    lines.filter(test).map(({ name }) => name),
  );

/** Headings and plain titles need no mention, but a child may have been taken for one. */
const mayBePupil = ({ name, row }: Line): boolean =>
  looksLikeName(name) &&
  !isLabel(name) &&
  !HEADING.only(name) &&
  !row.cells.some(SURE_HEADING.some);

export const doubtsAboutLeftOut = (lines: readonly Line[]): Doubt[] => [
  ...among(lines, 'hidden', ({ leftOut }) => leftOut === 'hidden'),
  ...among(lines, 'left-out', (line) =>
    line.leftOut === 'above' ? mayBePupil(line) : line.leftOut === 'no-pupil',
  ),
];

export function doubtsAboutTaken(lines: readonly Line[]): Doubt[] {
  const seen = new Set<string>();
  const isNumbered = most(lines, startsWithNumber);
  const standsOut = (line: Line): boolean =>
    isOdd(line.name) ||
    (line.exported === true && isLabel(line.name)) ||
    (isNumbered && !startsWithNumber(line)) ||
    (line === lines[0] && line.name.length > 2 && HEADING.only(line.name));
  return [
    ...among(lines, 'lost-letters', hasLostLetters),
    ...among(lines, 'same-name', ({ name }) => seen.has(nameKey(name)) || !seen.add(nameKey(name))),
    ...among(lines, 'odd-name', standsOut),
    ...among(lines, 'long-name', ({ name }) => name !== fitName(name)),
    ...among(lines, 'long-note', hasLongNote),
  ];
}
