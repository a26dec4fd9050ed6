import { itemAt } from '../../../shared/lists.ts';
import { DAY_MS } from './days.ts';
import type { SetRow, Summary } from './facts.ts';
import { type ClassLog, standingChanges } from './log.ts';
import type { Records } from './records.ts';

/** Safari may clear a site's storage after seven days without a visit. */
const OVERDUE_DAYS = 5;

export const lastOrderOf = (log: ClassLog): number => itemAt(log, -1).order;

export const ordersOf = (sets: readonly SetRow[]): Record<string, number> =>
  Object.fromEntries(sets.map(({ id, order }) => [id, order]));

/** A backup holds the class's changes as far as the order `backedUpTo`. */
export function summaryOf(log: ClassLog, backedUpTo = -1): Summary {
  const { classId } = itemAt(log, 0);
  let name = '';
  const assignments = new Set<string>();
  for (const { facts } of standingChanges(log)) {
    for (const fact of facts) {
      if (fact.type === 'class') name = fact.name;
      if (fact.type === 'assignment') assignments[fact.present ? 'add' : 'delete'](fact.assignment);
    }
  }
  const unsaved = log.filter(({ order }) => order > backedUpTo).map(({ at }) => at);
  return {
    type: 'summary',
    id: `summary ${classId}`,
    classId,
    name,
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
export const isBackupOverdue = ({ classes, sets, settings }: Records, now: number): boolean =>
  [
    ...[...classes.values()].map(({ unsavedSince = now }) => unsavedSince),
    ...sets.filter(({ id, order }) => order !== settings.backedUpTo[id]).map(({ at }) => at),
  ].some((since) => Math.abs(now - since) > OVERDUE_DAYS * DAY_MS);
