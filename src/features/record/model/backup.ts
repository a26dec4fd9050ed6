import * as v from 'valibot';
import type { Logbook } from '../../../pupil/model/logbook.ts';
import { lostWorkIn } from '../../../pupil/model/lost-work.ts';
import { knownOf } from '../../../shared/log/unknown.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { remembered } from '../../../shared/remembered.ts';
import type { Backup, Gap } from './backup-file.ts';
import { rowSchema } from './facts.ts';
import type { Markbook } from './markbook.ts';
import { isLeftOver, type Records, recordsFrom } from './records.ts';
import { classFrom } from './school-class.ts';
import { freshSummaries, lastOrderOf, ordersOf } from './summary.ts';

/** All that a device keeps. */
export interface Books {
  readonly markbook: Markbook;
  readonly logbook: Logbook;
}

export const recordsIn = remembered((backup: Backup): Records =>
  recordsFrom(v.parse(knownOf(rowSchema), backup.records)),
);

export const namesOf = (classes: readonly { readonly name: string }[]): string =>
  classes.map(({ name }) => name).join(', ');

/** Everything that can be reached, and a list of what can't. */
export async function backupOf({ markbook, logbook }: Books, savedAt: number): Promise<Backup> {
  const [records, pupils] = await Promise.all([markbook.everything(), logbook.everything()]);
  const gaps: [Gap, boolean][] = [
    ['records', !records.isWhole],
    ['pupils', !pupils.isWhole || lostWorkIn(logbook.settings).length > 0],
    ['damaged', records.damagedRows + pupils.damagedRows > 0],
  ];
  return {
    savedAt,
    lacks: gaps.filter(([, isLacking]) => isLacking).map(([gap]) => gap),
    records: records.rows.filter(
      (row) => row.type !== 'summary' && !isLeftOver(row, markbook.records),
    ),
    pupils: pupils.rows,
  };
}

/** One class, with the work of the profiles that are linked to it. */
export async function classFileOf(books: Books, classId: string, now: number): Promise<Backup> {
  const whole = await backupOf(books, now);
  const { pupils, removed } = classFrom(recordsIn(whole).logs.get(classId) ?? []);
  const linked = new Set<unknown>([...pupils, ...removed].flatMap(({ profile }) => profile ?? []));
  return {
    ...whole,
    classId,
    lacks: whole.lacks.filter((gap) => gap !== 'pupils' || linked.size > 0),
    records: whole.records.filter((row) => row.classId === classId),
    pupils: whole.pupils.filter(({ profile }) => linked.has(profile)),
  };
}

/** Said when a backup is saved, and again when it is restored. Nothing if it is whole. */
export function gapsIn(backup: Backup): Phrase[] {
  const { losses } = recordsIn(backup);
  return [
    ...(losses.length > 0 ? [phrase('backup-lacks-classes', { names: namesOf(losses) })] : []),
    ...backup.lacks.map((gap) => phrase(`backup-lacks-${gap}`)),
  ];
}

/** Ends the reminder for the changes that a backup holds. */
export async function noteBackup(markbook: Markbook, backup: Backup): Promise<void> {
  if (backup.lacks.includes('records')) return;
  const { logs, sets } = recordsIn(backup);
  const classes = Object.fromEntries([...logs].map(([id, log]) => [id, lastOrderOf(log)]));
  const settings = {
    backedUpAt: backup.savedAt,
    backedUpTo: { ...classes, ...ordersOf(sets) },
  };
  await markbook.offer([
    { put: freshSummaries({ ...markbook.records, logs, settings }), settings },
  ]);
}
