import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import type { ClassFact } from '../../../../src/features/record/model/facts.ts';
import { nextChange } from '../../../../src/features/record/model/log.ts';
import { Markbook } from '../../../../src/features/record/model/markbook.ts';
import { classFrom } from '../../../../src/features/record/model/school-class.ts';
import { tableOf } from '../../../../src/features/record/model/table.ts';
import { RECORD_DATABASE } from '../../../../src/features/record/ui/record-database.ts';
import { database } from '../../../../src/shared/ui/database.ts';

export const NOON = new Date(2026, 2, 9, 12).getTime();
export const DAY_MS = 24 * 60 * 60 * 1000;

let made = 0;
export const newId = (): string => `id-${++made}`;

export const withChange = (log: Log, facts: ClassFact[], now = NOON, classId = '2b'): Log => [
  ...log,
  nextChange(log, facts, { id: newId(), classId, now }),
];

/** A class whose pupils' ids are their names. */
export const classOf = (names: string[], classId = '2b'): Log =>
  withChange(
    withChange([], [{ type: 'class', name: classId.toUpperCase() }], NOON, classId),
    names.map((name) => ({ type: 'pupil', pupil: name, name })),
    NOON,
    classId,
  );

export const marked = (pupil, skill, mark): ClassFact => ({ type: 'mark', pupil, skill, mark });

export const tableFrom = (log: Log, work = new Map()) => tableOf(classFrom(log), work);

export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** One device's storage, in place of the last one's. */
export const newDevice = (): void => void vi.stubGlobal('indexedDB', new IDBFactory());

export async function newTab(now = () => NOON): Promise<Markbook> {
  const markbook = new Markbook({ backend: database(RECORD_DATABASE), now, newId });
  await markbook.ready;
  return markbook;
}
