import * as v from 'valibot';
import * as pupils from '../../../pupil/model/facts.ts';
import { LANGUAGES } from '../../../shared/messages/languages.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';
import { decode } from './class-list/encoding.ts';
import { MEGABYTE } from './class-list/faults.ts';
import { DAY_MS } from './days.ts';
import { changeSchema, erasureSchema, FORMAT, isNewerFormat, timeSchema } from './facts.ts';
import { mergeLogs } from './log.ts';
import { allChanges, type Batch, byClass, type Records } from './records.ts';
import { classNameFrom } from './school-class.ts';

const APP = 'oware-lessons';
const MOST_MEGABYTES = 50;
/** Safari may clear a site's storage after seven days without a visit. */
const OVERDUE_DAYS = 5;

const backupSchema = v.object({
  app: v.literal(APP),
  format: v.literal(FORMAT),
  savedAt: timeSchema,
  changes: v.array(changeSchema),
  erasures: v.array(erasureSchema),
  pupils: v.object({
    format: v.literal(pupils.FORMAT),
    facts: v.array(v.custom<pupils.PupilFact>(pupils.isFact)),
  }),
});

export type Backup = v.InferOutput<typeof backupSchema>;

export function writeBackup(
  records: Records,
  work: readonly pupils.PupilFact[],
  now: number,
): string {
  const backup: Backup = {
    app: APP,
    format: FORMAT,
    savedAt: now,
    changes: allChanges(records),
    erasures: [...records.erasures.values()],
    pupils: { format: pupils.FORMAT, facts: [...work] },
  };
  return JSON.stringify(backup);
}

/** Takes the size alone, so that a page can refuse a file without reading it. */
export const faultInBackupSize = (size: number): Phrase | undefined =>
  size > MOST_MEGABYTES * MEGABYTE
    ? phrase('backup-too-large', { number: MOST_MEGABYTES })
    : undefined;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const newerWork = v.object({
  pupils: v.object({ format: v.pipe(v.number(), v.gtValue(pupils.FORMAT)) }),
});

/** All or nothing: one part that can't be read refuses the file. */
export function readBackup(bytes: Uint8Array): Result<Backup, Phrase> {
  const tooLarge = faultInBackupSize(bytes.length);
  if (tooLarge) return fail(tooLarge);
  const { text, guessed } = decode(bytes, LANGUAGES[0]);
  if (!text.includes(APP)) return fail(phrase('backup-not-one'));
  // We write UTF-8. In any other encoding the names would be guesses.
  const data = guessed ? undefined : parseJson(text.trim());
  if (isNewerFormat(data) || v.is(newerWork, data)) return fail(phrase('backup-newer'));
  const backup = v.safeParse(backupSchema, data, { abortEarly: true });
  return backup.success ? succeed(backup.output) : fail(phrase('backup-damaged'));
}

/** The backup's classes that were erased on this device. The teacher is asked about each. */
export const erasedClassesIn = (
  backup: Backup,
  { erasures }: Records,
): { classId: string; name: string }[] =>
  [...byClass(backup.changes)]
    .filter(([classId]) => erasures.has(classId))
    .map(([classId, changes]) => ({ classId, name: classNameFrom(mergeLogs([], changes)) }));

/** Adds what the device lacks. A class that is here stays, even if it was erased elsewhere. */
export function restoring(backup: Backup, records: Records, revived: readonly string[]): Batch {
  const known = new Set(allChanges(records).map(({ id }) => id));
  const restored = byClass(backup.changes);
  const isWanted = (classId: string): boolean =>
    !records.erasures.has(classId) || revived.includes(classId);
  return {
    revived,
    erasures: backup.erasures.filter(
      ({ classId }) => !records.logs.has(classId) && !restored.has(classId),
    ),
    changes: backup.changes.filter(({ id, classId }) => !known.has(id) && isWanted(classId)),
    settings: known.size === 0 ? { backedUpAt: backup.savedAt } : {},
  };
}

export function isBackupOverdue({ logs, settings }: Records, now: number): boolean {
  const since = settings.backedUpAt ?? 0;
  return [...logs.values()].some((log) =>
    log.some(({ at }) => at > since && at < now - OVERDUE_DAYS * DAY_MS),
  );
}
