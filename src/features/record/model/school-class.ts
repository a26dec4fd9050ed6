import type { Standing } from '../../../exercises/model/standing.ts';
import type { Day } from './days.ts';
import { type ClassLog, standingChanges } from './log.ts';
import type { Check } from './placings.ts';
import { applyToOthers, applyToPupil, newPupil, type Pupil } from './pupil.ts';

export interface Grouping {
  readonly wanted: number;
  /** The lowest standing in each group, rising. */
  readonly starts: readonly Standing[];
}

interface KeptTerm {
  readonly address: string;
  /** How many of its periods have been taught or missed. */
  readonly gone: number;
  /** When the last of them went by, unless one has been taken back since. */
  readonly day?: Day;
  readonly storedOn: Day;
}

export interface SchoolClass {
  readonly name: string;
  /** In the order in which they were added, which is the register's. */
  readonly pupils: readonly Pupil[];
  readonly removed: readonly Pupil[];
  /** Each assignment's address, with the day it was set, oldest first. */
  readonly assignments: ReadonlyMap<string, Day>;
  /** Those that have a result, oldest first. */
  readonly checks: readonly Check[];
  readonly grouping?: Grouping;
  /** The pupils, with their units and marks, as they were when the groups were made. */
  readonly whenGrouped: readonly Pupil[];
  readonly term?: KeptTerm;
}

/** A change to the weeks ahead is not a day's teaching, so it leaves the date. */
function keptAfter(
  before: KeptTerm | undefined,
  { address, gone }: Pick<KeptTerm, 'address' | 'gone'>,
  day: Day,
): KeptTerm {
  const kept = { address, gone, storedOn: day };
  if (!before || gone > before.gone) return { ...kept, day };
  return { ...kept, day: gone === before.gone ? before.day : undefined };
}

/** Copies that later placings and marks leave alone. */
const asTheyAre = (pupils: ReadonlyMap<string, Pupil>): Pupil[] =>
  [...pupils.values()]
    .filter(({ present }) => present)
    .map((pupil) => ({ ...pupil, marks: [...pupil.marks] }));

/** Plays a log through to the class as it stands today. */
export function classFrom(log: ClassLog): SchoolClass {
  let name = '';
  const pupils = new Map<string, Pupil>();
  const assignments = new Map<string, Day>();
  const checks: Check[] = [];
  let grouping: Grouping | undefined;
  let whenGrouped: Pupil[] = [];
  let term: KeptTerm | undefined;

  for (const change of standingChanges(log)) {
    for (const fact of change.facts) {
      if (fact.type === 'class') name = fact.name;
      if (fact.type === 'assignment' && fact.present) assignments.set(fact.assignment, change.day);
      if (fact.type === 'assignment' && !fact.present) assignments.delete(fact.assignment);
      if (fact.type === 'check' && !checks.some(({ id }) => id === fact.check)) {
        checks.push({ id: fact.check, form: fact.form, day: change.day });
      }
      if (fact.type === 'grouping') [grouping, whenGrouped] = [fact, asTheyAre(pupils)];
      if (fact.type === 'term') term = keptAfter(term, fact, change.day);
      if (fact.type === 'pupil' && !pupils.has(fact.pupil)) {
        pupils.set(fact.pupil, newPupil(fact.pupil));
      }
      const pupil = 'pupil' in fact && pupils.get(fact.pupil);
      if (!pupil) continue;
      applyToOthers(pupils, pupil, fact);
      applyToPupil(pupil, fact, change, checks);
    }
  }

  const all = [...pupils.values()];
  return {
    name,
    pupils: all.filter(({ present }) => present),
    removed: all.filter(({ present }) => !present),
    assignments,
    checks: checks.filter(({ id }) =>
      all.some(({ placings }) => placings.some(({ check }) => check === id)),
    ),
    grouping,
    whenGrouped,
    term,
  };
}
