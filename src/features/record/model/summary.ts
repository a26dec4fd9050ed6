import { itemAt } from '../../../shared/lists.ts';
import { DAY_MS } from './days.ts';
import type { Summary } from './facts.ts';
import { type ClassLog, standingChanges } from './log.ts';
import type { Records } from './records.ts';
import { classNameFrom } from './school-class.ts';

/** Safari may clear a site's storage after seven days without a visit. */
const OVERDUE_DAYS = 5;

export const lastOrderOf = (log: ClassLog): number => itemAt(log, -1).order;

/** A backup holds the class's changes as far as the order `backedUpTo`. */
export function summaryOf(log: ClassLog, backedUpTo = -1): Summary {
  const { classId } = itemAt(log, 0);
  const assignments = new Set<string>();
  for (const { facts } of standingChanges(log)) {
    for (const fact of facts) {
      if (fact.type === 'assignment') assignments[fact.present ? 'add' : 'delete'](fact.assignment);
    }
  }
  const unsaved = log.filter(({ order }) => order > backedUpTo).map(({ at }) => at);
  return {
    type: 'summary',
    id: `summary ${classId}`,
    classId,
    name: classNameFrom(log),
    assignments: [...assignments],
    ...(unsaved.length > 0 && { unsavedSince: unsaved.reduce((a, b) => Math.min(a, b)) }),
  };
}

/** What to store, so that each class that was read has a true summary. */
export const freshSummaries = ({ logs, classes, settings }: Records): Summary[] =>
  [...logs]
    .map(([classId, log]) => summaryOf(log, settings.backedUpTo[classId]))
    .filter((fresh) => JSON.stringify(fresh) !== JSON.stringify(classes.get(fresh.classId)));

/** A date far ahead comes from a wrong clock, and that change may be of any age. */
export const isBackupOverdue = ({ classes }: Records, now: number): boolean =>
  [...classes.values()].some(
    ({ unsavedSince = now }) => Math.abs(now - unsavedSince) > OVERDUE_DAYS * DAY_MS,
  );
