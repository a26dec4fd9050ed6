import * as v from 'valibot';
import type { Settings } from '../../../shared/log/backend.ts';
import { inOrder, timeSchema } from '../../../shared/log/order.ts';
import type { Change, Erasure, RecordRow } from './facts.ts';
import type { ClassLog } from './log.ts';

const settingsSchema = v.object({
  /** The class last opened. */
  classId: v.fallback(v.optional(v.string()), undefined),
  backedUpAt: v.fallback(v.optional(timeSchema), undefined),
});

/** A teacher's records, by class. */
export interface Records {
  readonly logs: ReadonlyMap<string, ClassLog>;
  readonly erasures: ReadonlyMap<string, Erasure>;
  readonly settings: v.InferOutput<typeof settingsSchema>;
}

export function recordsFrom(rows: readonly RecordRow[], settings: Settings = {}): Records {
  const erasures = new Map(
    rows.flatMap((row) => (row.type === 'erasure' ? [[row.classId, row] as const] : [])),
  );
  const logs = new Map<string, Change[]>();
  for (const row of rows) {
    if (row.type !== 'change' || erasures.has(row.classId)) continue;
    if (!logs.has(row.classId)) logs.set(row.classId, []);
    logs.get(row.classId)?.push(row);
  }
  for (const log of logs.values()) log.sort(inOrder);
  return { logs, erasures, settings: v.parse(settingsSchema, settings) };
}
