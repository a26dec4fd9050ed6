import { nameKey } from '../namesakes.ts';
import { cleanName, fitName, fitNote, wordsOf } from '../text.ts';
import type { Grid } from './delimited.ts';
import { type Doubt, doubtAbout } from './faults.ts';
import type { Layout } from './layout.ts';
import { type ListedCell, markReader } from './listed-marks.ts';
import { isLabel } from './vocabulary.ts';

export interface ListedPupil {
  readonly name: string;
  readonly cells: readonly ListedCell[];
  /** It looks like a title or a total. The preview lets the teacher take it after all. */
  readonly leftOut: boolean;
  /** The line is from an export of the table. */
  readonly exported?: boolean;
}

const NUMBERING = /^(?:\(?\d{1,4}(?:\s?[.):/–-]+\s*|\s+)|[•·▪*–-]\s+|•)(?=\p{L})/u;
const LONGEST_USUAL_NAME = 60;

const isNotName = (name: string): boolean =>
  isLabel(name) || /^#|^\/\/|^[\d\s.,:/%()_*–—-]+$|^=+$/.test(name);

const isOdd = (name: string): boolean =>
  name.length > LONGEST_USUAL_NAME || /[^\p{L}\p{M}\s.,'’‘ʼ()?\ufffd-]/u.test(name);

/** What a wrong encoding leaves in place of a letter: ?, a replacement mark, or a pair like Ã©. */
const hasLostLetters = (name: string): boolean => /[?\ufffd]|[ÃÅ][^\p{L}\s-]/u.test(name);

function repeated(names: readonly string[]): string[] {
  const seen = new Set<string>();
  return names.filter((name) => seen.has(nameKey(name)) || !seen.add(nameKey(name)));
}

/** Columns under one heading are lists side by side; under different ones, parts of a name. */
function blocksOf(headings: readonly string[], columns: readonly number[]): number[][] {
  const titles = columns.map((column) => wordsOf(headings[column] ?? '').join());
  const blocks: number[][] = [];
  columns.forEach((column, index) => {
    if (index === 0 || (titles[0] && titles[index] === titles[0])) blocks.push([]);
    blocks[blocks.length - 1]?.push(column);
  });
  return blocks;
}

/** In a typed list whose lines are numbered, what stands above the first number is its title. */
function titleLength(names: readonly string[]): number {
  const numbered = names.filter((name) => NUMBERING.test(name));
  return numbered.length * 2 > names.length ? names.indexOf(numbered[0] ?? '') : 0;
}

const nameIn = (row: readonly string[], columns: readonly number[]): string =>
  cleanName(columns.map((column) => row[column] ?? '').join(' '));

function plainPupils(names: readonly string[]): ListedPupil[] {
  const title = titleLength(names);
  return names.map((name, index) => ({
    name: name.replace(NUMBERING, ''),
    cells: [],
    leftOut: index < title || isNotName(name),
  }));
}

const fitted = (pupil: ListedPupil): ListedPupil => ({
  ...pupil,
  name: fitName(pupil.name),
  cells: pupil.cells.map((cell) => ({ ...cell, note: fitNote(cell.note) })),
});

function doubtsAboutLength(pupils: readonly ListedPupil[]): Doubt[] {
  const longNames = pupils.filter(({ name }) => name !== fitName(name));
  const longNotes = pupils.filter(({ cells }) => cells.some(({ note }) => note !== fitNote(note)));
  return [
    ...doubtAbout(
      'long-name',
      longNames.map(({ name }) => name),
    ),
    ...doubtAbout(
      'long-note',
      longNotes.map(({ name }) => name),
    ),
  ];
}

export function listedPupils(
  grid: Grid,
  { headingRow, nameColumns }: Layout,
): { pupils: ListedPupil[]; doubts: Doubt[] } {
  const headings = (grid[headingRow] ?? []).map(cleanName);
  const isHeadings = (row: readonly string[]): boolean =>
    headings.length > 0 && headings.every((text, index) => text === cleanName(row[index] ?? ''));
  const rows = grid.slice(headingRow + 1).filter((row) => !isHeadings(row));
  const marks = markReader(headings, rows);

  // An export's names were chosen by the teacher, so they are taken as they stand.
  const uncut: ListedPupil[] = marks
    ? rows
        .map((row) => ({ name: nameIn(row, nameColumns), cells: marks.cellsOf(row) }))
        .filter(({ name }) => name)
        .map((pupil) => ({ ...pupil, leftOut: false, exported: true }))
    : blocksOf(headings, nameColumns).flatMap((columns) =>
        plainPupils(rows.map((row) => nameIn(row, columns)).filter(Boolean)),
      );
  const pupils = uncut.map(fitted);

  const names = pupils.filter(({ leftOut }) => !leftOut).map(({ name }) => name);
  const leftOut = pupils.filter(({ leftOut }) => leftOut).map(({ name }) => name);
  const nameless = grid.flatMap((row, index) =>
    index > headingRow && !nameIn(row, nameColumns) && row.filter(cleanName).length > 1
      ? [String(index + 1)]
      : [],
  );
  const doubts = [
    ...doubtAbout('lost-letters', names.filter(hasLostLetters)),
    ...doubtAbout('left-out', leftOut),
    ...doubtAbout('no-name', nameless),
    ...doubtAbout('same-name', repeated(names)),
    ...doubtAbout('odd-name', names.filter(isOdd)),
    ...doubtsAboutLength(uncut),
    ...(marks?.doubts ?? []),
  ];
  return { pupils, doubts };
}
