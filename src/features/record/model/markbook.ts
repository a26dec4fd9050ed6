import { type LogOptions, StoredLog } from '../../../shared/log/stored-log.ts';
import { type ClassFact, erasureOf, type RecordRow, rowSchema } from './facts.ts';
import { nextChange } from './log.ts';
import { type Records, recordsFrom } from './records.ts';

/** A teacher's records on one device, as a stored log. */
export class Markbook extends StoredLog<RecordRow> {
  private readonly options: LogOptions;
  private last = { rows: this.rows, settings: this.settings, records: recordsFrom([]) };

  constructor(options: LogOptions) {
    super(options.backend, { schema: rowSchema, wanted: () => undefined });
    this.options = options;
    this.subscribe(() => void this.clearErased());
  }

  get records(): Records {
    const { rows, settings } = this;
    if (rows !== this.last.rows || settings !== this.last.settings) {
      this.last = { rows, settings, records: recordsFrom(rows, settings) };
    }
    return this.last.records;
  }

  /** Records one action. A class begins with its first change. */
  async add(classId: string, facts: ClassFact[]): Promise<void> {
    if (facts.length === 0) return;
    const { now, newId } = this.options;
    const log = this.records.logs.get(classId) ?? [];
    await this.commit({ put: [nextChange(log, facts, { id: newId(), classId, now: now() })] });
  }

  async erase(classId: string): Promise<void> {
    const erasure = erasureOf({ classId, at: this.options.now() });
    await Promise.all([this.commit({ put: [erasure] }), this.clearErased()]);
  }

  /** Another tab may have marked on in a class while this one erased it. */
  private async clearErased(): Promise<void> {
    const { erasures } = this.records;
    if (erasures.size === 0) return;
    const left = this.stored.filter(
      ({ classId, type }) => type !== 'erasure' && erasures.has(String(classId)),
    );
    if (left.length > 0) await this.commit({ remove: left.map(({ id }) => id) });
  }
}
