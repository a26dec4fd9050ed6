import type { ListedCell } from './class-list/listed-marks.ts';
import type { ListedPupil } from './class-list/listed-pupils.ts';
import { nameKey } from './namesakes.ts';
import { cellAt, type Row } from './table.ts';
import { fitNote } from './text.ts';

/** Who a line of a list is: a pupil whom the class has or had, a new one, or nobody for now. */
type Identity = Row | 'new' | 'nobody';

/** What the teacher has said of some lines: a pupil's id, `new` or `nobody`. */
export type Chosen = ReadonlyMap<ListedPupil, string>;

export interface MatchedLine {
  readonly line: ListedPupil;
  /** Everyone whom the name could mean. */
  readonly namesakes: readonly Row[];
  readonly identity: Identity;
  /** The name is that of one line and of one pupil, who is in the class. */
  readonly isPlain: boolean;
}

export const hasHadMark = (row: Row, { skill, mark, day }: ListedCell): boolean =>
  cellAt(row, skill).history.some((given) => given.mark === mark && given.day === day);

export const hasHadNote = ({ pupil }: Row, { skill, note }: ListedCell): boolean =>
  pupil.facts.some(
    (fact) => fact.type === 'note' && fact.skill === skill && fitNote(fact.text) === note,
  );

const bringsNothing = ({ cells }: ListedPupil, row: Row): boolean =>
  cells.every(
    (cell) => (!cell.mark || hasHadMark(row, cell)) && (!cell.note || hasHadNote(row, cell)),
  );

function grouped<Item>(
  items: readonly Item[],
  namesOf: (item: Item) => string[],
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set(namesOf(item).map(nameKey))) {
      groups.set(key, [...(groups.get(key) ?? []), item]);
    }
  }
  return groups;
}

/** An export may be older than a change of name. */
const everyName = ({ pupil }: Row): string[] =>
  pupil.facts.flatMap((fact) => (fact.type === 'pupil' ? [fact.name] : []));

/**
 * Finds each line's pupil, and no pupil twice. Among namesakes it never guesses whose a new mark or
 * note is: that line is nobody's until the teacher says. `rows` may hold removed pupils, last.
 */
export function matchList(
  listed: readonly ListedPupil[],
  rows: readonly Row[],
  chosen: Chosen = new Map(),
): MatchedLine[] {
  const isExport = listed.some(({ exported }) => exported);
  const rowsByName = grouped(rows, isExport ? everyName : ({ pupil }) => [pupil.name]);
  const linesByName = grouped(listed, ({ name }) => [name]);
  const namesakesOf = ({ name }: ListedPupil): Row[] => rowsByName.get(nameKey(name)) ?? [];
  const isOnlyOne = (line: ListedPupil): boolean =>
    namesakesOf(line).length === 1 && linesByName.get(nameKey(line.name))?.length === 1;

  const found = new Map<ListedPupil, Row>();
  const taken = new Set<Row>();
  const pair = (
    lines: readonly ListedPupil[],
    fits: (line: ListedPupil, row: Row) => boolean,
  ): void => {
    for (const line of lines.filter((line) => !found.has(line))) {
      const row = namesakesOf(line).find((row) => !taken.has(row) && fits(line, row));
      if (!row) continue;
      found.set(line, row);
      taken.add(row);
    }
  };
  // A fuller line fits fewer pupils, so it picks first.
  const open = listed
    .filter((line) => !chosen.has(line))
    .sort((a, b) => b.cells.length - a.cells.length);
  pair(listed, (line, row) => chosen.get(line) === row.pupil.id);
  pair(open, (line, row) => line.name === row.pupil.name && bringsNothing(line, row));
  pair(open, (line, row) => isOnlyOne(line) || bringsNothing(line, row));

  const identityOf = (line: ListedPupil): Identity => {
    const row = found.get(line);
    if (chosen.has(line)) return row ?? (chosen.get(line) === 'new' ? 'new' : 'nobody');
    // The removal is newer than an export that still has the pupil.
    if (row) return isExport && !row.pupil.present ? 'nobody' : row;
    return line.cells.length > 0 && namesakesOf(line).length > 0 ? 'nobody' : 'new';
  };
  return listed.map((line) => ({
    line,
    namesakes: namesakesOf(line),
    identity: identityOf(line),
    isPlain: isOnlyOne(line) && namesakesOf(line).every(({ pupil }) => pupil.present),
  }));
}
