import * as v from 'valibot';
import type { Batch, StoredRow } from '../../../shared/log/backend.ts';
import { knownOf } from '../../../shared/log/unknown.ts';
import type { Backup } from './backup-file.ts';
import { DAY_MS } from './days.ts';
import { rowSchema } from './facts.ts';
import { type Records, recordsFrom } from './records.ts';
import { classNameFrom } from './school-class.ts';

/** Safari may clear a site's storage after seven days without a visit. */
const OVERDUE_DAYS = 5;

const recordsIn = (backup: Backup): Records =>
  recordsFrom(v.parse(knownOf(rowSchema), backup.records));

/** The backup's classes that were erased on this device. The teacher is asked about each. */
export const erasedClassesIn = (
  backup: Backup,
  { erasures }: Records,
): { classId: string; name: string }[] =>
  [...recordsIn(backup).logs]
    .filter(([classId]) => erasures.has(classId))
    .map(([classId, log]) => ({ classId, name: classNameFrom(log) }));

/** Adds what the device lacks. A class that is here stays, even if it was erased elsewhere. */
export function restoring(backup: Backup, records: Records, revived: readonly string[]): Batch {
  const { logs, erasures } = records;
  const isWanted = ({ type, classId }: StoredRow): boolean => {
    const id = String(classId);
    return type === 'erasure' ? !logs.has(id) : !erasures.has(id) || revived.includes(id);
  };
  return {
    remove: revived.flatMap((classId) => erasures.get(classId)?.id ?? []),
    merge: backup.records.filter(isWanted),
    settings: logs.size === 0 ? { backedUpAt: backup.savedAt } : {},
  };
}

export function isBackupOverdue({ logs, settings }: Records, now: number): boolean {
  const since = settings.backedUpAt ?? 0;
  return [...logs.values()].some((log) =>
    log.some(({ at }) => at > since && at < now - OVERDUE_DAYS * DAY_MS),
  );
}
