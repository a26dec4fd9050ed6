import type { Change, Erasure } from './facts.ts';
import { type Log, mergeLogs } from './log.ts';

/** What is replaced and not added to: the class last opened, the time of the last backup. */
interface Settings {
  readonly classId?: string;
  readonly backedUpAt?: number;
}

/** One write, which is stored whole or not at all. Its parts apply in this order. */
export interface Batch {
  /** Erased classes that the teacher has agreed to bring back. */
  readonly revived?: readonly string[];
  readonly erasures?: readonly Erasure[];
  readonly changes?: readonly Change[];
  readonly settings?: Settings;
}

/** All of a teacher's records, by class. */
export interface Records {
  readonly logs: ReadonlyMap<string, Log>;
  readonly erasures: ReadonlyMap<string, Erasure>;
  readonly settings: Settings;
}

export const NO_RECORDS: Records = { logs: new Map(), erasures: new Map(), settings: {} };

export function byClass(changes: readonly Change[]): Map<string, Change[]> {
  const classes = new Map<string, Change[]>();
  for (const change of changes) {
    if (!classes.has(change.classId)) classes.set(change.classId, []);
    classes.get(change.classId)?.push(change);
  }
  return classes;
}

export function applyBatch(records: Records, batch: Batch): Records {
  const logs = new Map(records.logs);
  const erasures = new Map(records.erasures);
  for (const classId of batch.revived ?? []) erasures.delete(classId);
  for (const erasure of batch.erasures ?? []) {
    erasures.set(erasure.classId, erasure);
    logs.delete(erasure.classId);
  }
  for (const [classId, changes] of byClass(batch.changes ?? [])) {
    if (!erasures.has(classId)) logs.set(classId, mergeLogs(logs.get(classId) ?? [], changes));
  }
  return { logs, erasures, settings: { ...records.settings, ...batch.settings } };
}

export const allChanges = ({ logs }: Records): Change[] => [...logs.values()].flat();
