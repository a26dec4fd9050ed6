import * as v from 'valibot';
import { groupedBy } from '../../../shared/lists.ts';
import type { Settings, StoredRow } from '../../../shared/log/backend.ts';
import { inOrder, timeSchema } from '../../../shared/log/order.ts';
import type { Erasure, Loss, RecordRow, SetRow, Summary } from './facts.ts';
import type { ClassLog } from './log.ts';

const settingsSchema = v.object({
  /** The class last opened. */
  classId: v.fallback(v.optional(v.string()), undefined),
  /** Only for show, since the clock may have been wrong. */
  backedUpAt: v.fallback(v.optional(timeSchema), undefined),
  /** For each class and set, the `order` of the last change that a backup holds. */
  backedUpTo: v.fallback(v.record(v.string(), timeSchema), {}),
});

/** A teacher's records, by class. */
export interface Records {
  /** Every class on the device. */
  readonly classes: ReadonlyMap<string, Summary>;
  /** Those that have been read. */
  readonly logs: ReadonlyMap<string, ClassLog>;
  readonly erasures: ReadonlyMap<string, Erasure>;
  /** Those that have not come back since. */
  readonly losses: readonly Loss[];
  readonly sets: readonly SetRow[];
  readonly settings: v.InferOutput<typeof settingsSchema>;
}

const byClass = <Row extends Erasure | Summary>(rows: readonly Row[]): Map<string, Row> =>
  new Map(rows.map((row) => [row.classId, row]));

export function recordsFrom(rows: readonly RecordRow[], settings: Settings = {}): Records {
  const erasures = byClass(rows.filter((row) => row.type === 'erasure'));
  const standing = rows.filter((row) => row.type !== 'set' && !erasures.has(row.classId));
  const classes = byClass(standing.filter((row) => row.type === 'summary'));
  const changes = standing.filter((row) => row.type === 'change').sort(inOrder);
  const logs = groupedBy(changes, ({ classId }) => classId);
  const losses = standing
    .filter((row) => row.type === 'loss')
    .filter(({ classId }) => !classes.has(classId) && !logs.has(classId));
  const sets = rows.filter((row) => row.type === 'set');
  return { classes, logs, erasures, losses, sets, settings: v.parse(settingsSchema, settings) };
}

/** The one that is wanted if it is on the device, or else the last opened, or else any. */
export const classToOpen = ({ classes, settings }: Records, wanted?: string): string | undefined =>
  [wanted, settings.classId, ...classes.keys()].find((id) => id && classes.has(id));

/** Classes that share a name are numbered, in the same order on every device. */
export function classesByName(
  { classes }: Records,
  language: string,
): [id: string, name: string][] {
  const sorted = [...classes.values()].sort(
    (a, b) =>
      a.name.localeCompare(b.name, language, { numeric: true }) || (a.classId < b.classId ? -1 : 1),
  );
  return [...groupedBy(sorted, ({ name }) => name).values()].flatMap((namesakes) =>
    namesakes.map(({ classId, name }, index): [string, string] => [
      classId,
      namesakes.length > 1 ? `${name} (${index + 1})` : name,
    ]),
  );
}

export const hasAnythingToSave = ({ classes, sets }: Records): boolean =>
  classes.size + sets.length > 0;

/**
 * Whether a row has outlived its class, or a loss has been made good. A change that another tab made
 * as its class was put away is in no file, so it stays for the class's return.
 */
export function isLeftOver({ type, classId }: StoredRow, records: Records): boolean {
  if (type === 'loss') return !records.losses.some((loss) => loss.classId === classId);
  const erasure = records.erasures.get(String(classId));
  return !!erasure && type !== 'erasure' && (type === 'summary' || !erasure.isPutAway);
}
