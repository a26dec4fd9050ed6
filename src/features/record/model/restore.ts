import { GUEST } from '../../../pupil/model/facts.ts';
import type { Logbook } from '../../../pupil/model/logbook.ts';
import { lostWorkIn } from '../../../pupil/model/lost-work.ts';
import { groupedBy } from '../../../shared/lists.ts';
import type { Batch, StoredRow } from '../../../shared/log/backend.ts';
import { inOrder } from '../../../shared/log/order.ts';
import { type Books, recordsIn } from './backup.ts';
import type { Backup } from './backup-file.ts';
import type { Summary } from './facts.ts';
import type { Markbook } from './markbook.ts';
import { type Records, recordsFrom } from './records.ts';
import { lastOrderOf, ordersOf, summaryOf } from './summary.ts';

/** What the device lacked, by whether there was room for it. */
interface Outcome<Part> {
  readonly stored: readonly Part[];
  readonly refused: readonly Part[];
}

export interface Restored {
  readonly classes: Outcome<Summary>;
  /** Their ids. */
  readonly sets: Outcome<string>;
  /** The ids of profiles, and the guest's. */
  readonly pupils: Outcome<string>;
}

const isOwnFile = (backup: Backup, { erasures }: Records, classId: string): boolean =>
  backup.classId === classId && erasures.get(classId)?.isPutAway === true;

/** The teacher is asked about each, except for a class that was put away in this very file. */
export const erasedClassesIn = (backup: Backup, records: Records): Summary[] =>
  [...recordsIn(backup).logs]
    .filter(([classId]) => records.erasures.has(classId) && !isOwnFile(backup, records, classId))
    .map(([, log]) => summaryOf(log));

const idsOf = (rows: readonly { readonly id: string }[]): Set<string> =>
  new Set(rows.map(({ id }) => id));

/** One batch for each class that gains anything. The latest come first, in case room runs out. */
async function classBatches(
  markbook: Markbook,
  backup: Backup,
  revived: readonly string[],
): Promise<(Batch & { summary: Summary; backedUpTo?: number })[]> {
  const { rows, known } = await markbook.everything();
  const { records } = markbook;
  const here = recordsFrom(known.filter(({ type }) => type === 'change')).logs;
  const [held, filed] = [idsOf(rows), idsOf(backup.records)];
  const lacked = groupedBy(
    backup.records.filter(({ id }) => !held.has(id)),
    ({ classId }) => classId,
  );
  return [...recordsIn(backup).logs]
    .sort(([, a], [, b]) => lastOrderOf(b) - lastOrderOf(a))
    .flatMap(([classId, log]) => {
      const [erasure, merge] = [records.erasures.get(classId), lacked.get(classId)];
      const isRevived = revived.includes(classId) || isOwnFile(backup, records, classId);
      if (erasure ? !isRevived : !merge) return [];
      const unfiled = (here.get(classId) ?? []).filter(({ id }) => !filed.has(id));
      const backedUpTo =
        unfiled.length === 0 ? lastOrderOf(log) : records.settings.backedUpTo[classId];
      const summary = summaryOf([...log, ...unfiled].sort(inOrder), backedUpTo);
      return { remove: erasure ? [erasure.id] : [], put: [summary], merge, summary, backedUpTo };
    });
}

/** Erasures, losses and the like. A class that is here stays, even if it was erased elsewhere. */
function notesIn(backup: Backup, { classes, losses }: Records): StoredRow[] {
  const { logs } = recordsIn(backup);
  const isHere = (id: string): boolean =>
    classes.has(id) || losses.some(({ classId }) => classId === id);
  return backup.records.filter(
    ({ type, classId }) =>
      type !== 'set' &&
      !logs.has(String(classId)) &&
      !(type === 'erasure' && isHere(String(classId))),
  );
}

async function restoreClasses(
  markbook: Markbook,
  backup: Backup,
  revived: readonly string[],
): Promise<Restored['classes']> {
  const batches = await classBatches(markbook, backup, revived);
  const isFirst = markbook.records.classes.size === 0 && backup.classId === undefined;
  const refused = await markbook.offer(batches);
  const stored = batches.filter((batch) => !refused.includes(batch));

  const backedUpTo = { ...markbook.records.settings.backedUpTo };
  for (const batch of stored) {
    if (batch.backedUpTo !== undefined) backedUpTo[batch.summary.classId] = batch.backedUpTo;
  }
  const settings = { backedUpTo, ...(isFirst && { backedUpAt: backup.savedAt }) };
  await markbook.offer([{ merge: notesIn(backup, markbook.records), settings }]);

  // Where nothing at all can be saved, the teacher can still work from memory.
  if (markbook.isOutOfReach) {
    await Promise.all(
      refused.flatMap((batch) => [markbook.commit(batch), markbook.open(batch.summary.classId)]),
    );
  }
  return {
    stored: stored.map(({ summary }) => summary),
    refused: refused.map(({ summary }) => summary),
  };
}

/** A set that is here under another id, as when it was opened from its link, is not doubled. */
async function restoreSets(markbook: Markbook, backup: Backup): Promise<Restored['sets']> {
  const { sets, settings } = markbook.records;
  const isWanted = (row: StoredRow): boolean => {
    const held = sets.find(({ id }) => id === row.id);
    return held ? markbook.wouldTake(row, held) : !sets.some(({ code }) => code === row.code);
  };
  const merge = backup.records.filter((row) => row.type === 'set' && isWanted(row));
  const ids = [...idsOf(merge)];
  const taken = recordsIn(backup).sets.filter(({ id }) => ids.includes(id));
  const batch = { merge, settings: { backedUpTo: { ...settings.backedUpTo, ...ordersOf(taken) } } };
  const isRefused = ids.length > 0 && (await markbook.offer([batch])).length > 0;
  return isRefused ? { stored: [], refused: ids } : { stored: ids, refused: [] };
}

/**
 * Where the same thing has been begun here, a guest's place in it has since been claimed or passed,
 * or is another child's on another device. The next guest must not find themselves in it.
 */
function withoutGuestsPlaces(rows: readonly StoredRow[], here: readonly StoredRow[]): StoredRow[] {
  const isInProgress = ({ type }: StoredRow): boolean => type === 'in-progress';
  const begun = new Set(here.filter(isInProgress).map(({ key }) => key));
  return rows.filter((row) => !(row.profile === GUEST && isInProgress(row) && begun.has(row.key)));
}

async function restorePupils(logbook: Logbook, backup: Backup): Promise<Restored['pupils']> {
  const { rows: here } = await logbook.everything();
  const held = new Map(here.map((row) => [row.id, row]));
  const work = groupedBy(backup.pupils, ({ profile }) => String(profile));
  const batches = [...work]
    .map(([pupil, rows]) => ({
      pupil,
      merge: withoutGuestsPlaces(rows, here).filter((row) =>
        logbook.wouldTake(row, held.get(row.id)),
      ),
    }))
    .filter(({ merge }) => merge.length > 0);
  const refused = (await logbook.offer(batches)).map(({ pupil }) => pupil);
  const stored = batches.map(({ pupil }) => pupil).filter((pupil) => !refused.includes(pupil));

  const lostWork = lostWorkIn(logbook.settings);
  // A pupil who had done nothing yet gains nothing, but a whole backup vouches for that.
  const isBack = (pupil: string): boolean =>
    backup.lacks.includes('pupils')
      ? stored.includes(pupil)
      : work.has(pupil) && !refused.includes(pupil);
  const stillLost = lostWork.filter((pupil) => !isBack(pupil));
  if (stillLost.length < lostWork.length) {
    await logbook.offer([{ settings: { lostWork: stillLost } }]);
  }
  return { stored, refused };
}

/** Adds what the device lacks: each class whole or not at all, the sets, and then each pupil's work. */
export const restore = async (
  { markbook, logbook }: Books,
  backup: Backup,
  revived: readonly string[] = [],
): Promise<Restored> => ({
  classes: await restoreClasses(markbook, backup, revived),
  sets: await restoreSets(markbook, backup),
  pupils: await restorePupils(logbook, backup),
});
