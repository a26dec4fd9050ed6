import { type Level, LEVELS, type Skill, SKILLS } from '../../../../exercises/model/skills.ts';
import { cleanName } from '../../../../shared/text.ts';
import type { Day } from '../days.ts';
import type { Mark } from '../facts.ts';
import { cleanNote } from '../text.ts';
import { readDates } from './dates.ts';
import { type Doubt, doubtAbout } from './faults.ts';
import { columnOf, type SheetRow } from './sheet.ts';
import { DATE, LEVEL, markNamed, NOTE } from './vocabulary.ts';

export interface ListedCell {
  readonly skill: Skill;
  readonly mark?: Mark;
  readonly day?: Day;
  readonly level?: Level;
  readonly note: string;
}

export interface MarkReader {
  readonly cellsOf: (row: readonly string[]) => ListedCell[];
  /** It has no mark, but something else in the skills' columns, as a row of totals has. */
  readonly hasNonMarks: (row: readonly string[]) => boolean;
  readonly doubtsAbout: (taken: readonly SheetRow[]) => Doubt[];
}

const BRACKETED = [
  ['date', DATE],
  ['note', NOTE],
  ['level', LEVEL],
] as const;

type Part = 'mark' | (typeof BRACKETED)[number][0];

/** A spreadsheet may have given it decimals. */
const levelNamed = (cell: string): Level | undefined =>
  LEVELS.find((level) => level === Number(cell.normalize('NFKC').replace(',', '.')));

/** An export's headings are "3. Comparing", "3. Comparing (date)" and so on. */
function columnFor(heading: string): { skill?: Skill; part: Part } {
  const [, number] = /^(\d+)\.[\s_]*\p{L}/u.exec(heading) ?? [];
  const [, bracketed = ''] = /\(([^(]*)\)$/.exec(heading) ?? [];
  const [part = 'mark'] = BRACKETED.find(([, words]) => words.only(bracketed)) ?? [];
  return { skill: SKILLS[Number(number) - 1], part };
}

/** Reads the marks of an exported table. Any other list has no reader. */
export function markReader(
  headings: readonly string[],
  rows: readonly SheetRow[],
): MarkReader | undefined {
  const columns = headings
    .map((heading, index) => ({ ...columnFor(heading.normalize('NFKC')), index }))
    .filter(({ skill }) => skill);
  const valuesOf = (wanted: Part, among = rows): string[] =>
    columns
      .filter(({ part }) => part === wanted)
      .flatMap(({ index }) => columnOf(among, index))
      .filter((text) => !headings.includes(text));
  const hasOnlyMarks = columns.every(({ part }) => part === 'mark');
  if (hasOnlyMarks && !valuesOf('mark').some(markNamed)) return undefined;

  const days = readDates([...new Set(valuesOf('date'))]);
  const cellOf = (row: readonly string[], skill: Skill): ListedCell => {
    const text = (part: Part): string =>
      row[columns.find((column) => column.skill === skill && column.part === part)?.index ?? -1] ??
      '';
    const [mark, day] = [markNamed(text('mark')), days.get(cleanName(text('date')))];
    const level = levelNamed(cleanName(text('level')));
    return { skill, mark, day, level, note: cleanNote(text('note')) };
  };
  const doubtsAbout = (taken: readonly SheetRow[]): Doubt[] => {
    const unread = (part: Part, read: (text: string) => unknown): string[] =>
      valuesOf(part, taken).filter((text) => !read(text));
    return [
      ...doubtAbout('unknown-mark', unread('mark', markNamed)),
      ...doubtAbout(
        'unclear-date',
        unread('date', (text) => days.get(text)),
      ),
      ...doubtAbout('unknown-level', unread('level', levelNamed)),
    ];
  };
  return {
    cellsOf: (row) =>
      SKILLS.map((skill) => cellOf(row, skill)).filter(({ mark, note }) => mark || note),
    hasNonMarks: (row) =>
      !row.some(markNamed) && columns.some(({ part, index }) => part !== 'note' && row[index]),
    doubtsAbout,
  };
}
