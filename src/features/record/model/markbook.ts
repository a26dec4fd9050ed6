import * as v from 'valibot';
import { type Fault, faultOf, StorageFault } from '../../../shared/log/backend.ts';
import { changeSchema, type ClassFact, erasureSchema, isNewerFormat, timeSchema } from './facts.ts';
import { nextChange } from './log.ts';
import { applyBatch, type Batch, NO_RECORDS, type Records } from './records.ts';

/** Somewhere to keep records. Either method may reject, with a StorageFault if it knows why. */
export interface Shelf {
  /** All that is stored, unchecked. */
  read(): Promise<{ changes: unknown[]; erasures: unknown[]; settings: unknown }>;
  /** All or nothing. It leaves a change that is there already, and adds none to an erased class. */
  write(batches: readonly Batch[]): Promise<void>;
}

interface Surroundings {
  readonly shelf: Shelf;
  readonly now: () => number;
  readonly newId: () => string;
  readonly onChange: () => void;
}

const settingsSchema = v.fallback(
  v.object({ classId: v.optional(v.string()), backedUpAt: v.optional(timeSchema) }),
  {},
);

/**
 * A teacher's records on one device. It answers from memory and saves behind, so a mark shows at
 * once and can be backed up even if the storage fails. No method rejects: see `fault`.
 */
export class Markbook {
  records: Records = NO_RECORDS;
  /** Why nothing is being saved. */
  fault?: Fault;
  /** Stored rows that could not be read. They are left as they are, and new rows go beside them. */
  unreadable = 0;
  loaded = false;

  private readonly surroundings: Surroundings;
  private unsaved: Batch[] = [];
  private queue = Promise.resolve();
  private writable = false;

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
  }

  get hasUnsaved(): boolean {
    return this.unsaved.length > 0;
  }

  /** Reads the storage again, to take in what other tabs have done. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      this.writable = false;
      await this.read().finally(() => (this.loaded = true));
      this.writable = true;
      await this.save();
    });
  }

  /** Records one action. A class begins with its first change. */
  add(classId: string, facts: ClassFact[]): Promise<void> {
    if (facts.length === 0) return this.queue;
    const { now, newId } = this.surroundings;
    const log = this.records.logs.get(classId) ?? [];
    return this.commit({ changes: [nextChange(log, facts, { id: newId(), classId, now: now() })] });
  }

  erase(classId: string): Promise<void> {
    return this.commit({ erasures: [{ classId, at: this.surroundings.now() }] });
  }

  commit(batch: Batch): Promise<void> {
    this.records = applyBatch(this.records, batch);
    this.unsaved.push(batch);
    this.surroundings.onChange();
    // Nothing is written to storage that could not be read.
    return this.writable ? this.inTurn(() => this.save()) : this.refresh();
  }

  private async read(): Promise<void> {
    const stored = await this.surroundings.shelf.read();
    if (stored.changes.some(isNewerFormat)) throw new StorageFault('newer');
    const changes = stored.changes.filter((row) => v.is(changeSchema, row));
    const erasures = stored.erasures.filter((row) => v.is(erasureSchema, row));
    const settings = v.parse(settingsSchema, stored.settings);
    this.unreadable =
      stored.changes.length + stored.erasures.length - changes.length - erasures.length;
    this.records = [{ changes, erasures, settings }, ...this.unsaved].reduce(
      applyBatch,
      NO_RECORDS,
    );
  }

  /** What fails to be written stays in the queue, and is tried again with the next change. */
  private async save(): Promise<void> {
    if (!this.writable) return;
    const batches = [...this.unsaved];
    if (batches.length > 0) await this.surroundings.shelf.write(batches);
    this.unsaved = this.unsaved.slice(batches.length);
    this.fault = undefined;
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue
      .then(task)
      .catch((error: unknown) => void (this.fault = faultOf(error)))
      .then(this.surroundings.onChange);
    return this.queue;
  }
}
