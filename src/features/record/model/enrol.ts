import type { ListedCell } from './class-list/listed-marks.ts';
import type { ListedPupil } from './class-list/listed-pupils.ts';
import type { ClassFact } from './facts.ts';
import { type Cell, cellAt, type Row } from './table.ts';

export interface Enrolment {
  readonly facts: ClassFact[];
  readonly added: number;
  /** Those who are in the class already. */
  readonly known: number;
}

/** A file adds what the table lacks, and never replaces a later mark with an earlier one. */
function cellFacts(
  pupil: string,
  { skill, mark, day, note }: ListedCell,
  cell?: Cell,
): ClassFact[] {
  const shown = cell?.shown;
  const isStale = shown !== undefined && day !== undefined && day < shown.day;
  const facts: ClassFact[] = [];
  if (mark && mark !== shown?.mark && !isStale) {
    facts.push({ type: 'mark', pupil, skill, mark, ...(day && { day }) });
  }
  if (note && note !== cell?.note && !(isStale && cell?.note)) {
    facts.push({ type: 'note', pupil, skill, text: note });
  }
  return facts;
}

/** Adds a list to a class. The second Ama of the list is taken for the second Ama of the class. */
export function enrol(
  listed: readonly ListedPupil[],
  table: readonly Row[],
  newId: () => string,
): Enrolment {
  const unmatched = new Map<string, Row[]>();
  for (const row of table) {
    unmatched.set(row.pupil.name, [...(unmatched.get(row.pupil.name) ?? []), row]);
  }

  const facts = listed.flatMap(({ name, cells }): ClassFact[] => {
    const row = unmatched.get(name)?.shift();
    const pupil = row?.pupil.id ?? newId();
    const marks = cells.flatMap((cell) => cellFacts(pupil, cell, row && cellAt(row, cell.skill)));
    return row ? marks : [{ type: 'pupil', pupil, name }, ...marks];
  });
  const added = facts.filter(({ type }) => type === 'pupil').length;
  return { facts, added, known: listed.length - added };
}
