import * as v from 'valibot';
import {
  type Backend,
  type Batch,
  type Fault,
  faultOf,
  type Replaces,
  type Settings,
  type Stored,
  type StoredRow,
  type Wanted,
} from './backend.ts';

/** What is particular to one log. */
export interface LogRules<Row> {
  /** Gives undefined for a sound row that this copy doesn't know, and fails on a damaged one. */
  readonly schema: v.GenericSchema<unknown, Row | undefined>;
  readonly wanted: Wanted;
  /** Asked only of sound rows. Left out, a row that is held stays as it is. */
  readonly replaces?: Replaces;
  /** What goes back to cleared storage, given what is in memory. Left out, all of it does. */
  readonly salvage?: (memory: Stored) => Stored;
}

/** Everyone's rows, for a backup. */
export interface Everything<Row> {
  /** The sound ones as they are stored, unknown ones too. */
  readonly rows: StoredRow[];
  readonly known: Row[];
  readonly damagedRows: number;
  /** If the storage can't be read, there is only what was in memory. */
  readonly isWhole: boolean;
}

/** Where a log is kept, and what it stamps new rows with. */
export interface LogOptions {
  readonly backend: Backend;
  readonly now: () => number;
  readonly newId: () => string;
}

interface Held<Row> {
  readonly stored: StoredRow;
  readonly row?: Row;
  readonly isSound: boolean;
}

/**
 * Rows and settings on one device. It answers from memory and saves behind, so a page works the
 * same whatever becomes of the storage. No method rejects: a failure shows in `fault`.
 * Unknown and damaged rows are left as they are, and new rows go beside them.
 */
export class StoredLog<Row> {
  fault?: Fault;
  /** Whether the storage has been read, or found to be out of reach. */
  loaded = false;
  /** True once the browser has cleared the storage, and what was in memory has gone back to it. */
  wasCleared = false;
  settings: Settings = {};
  readonly ready: Promise<void>;

  private readonly backend: Backend;
  private readonly rules: LogRules<Row>;
  private readonly listeners = new Set<() => void>();
  private held = new Map<string, Held<Row>>();
  private known?: readonly Row[];
  private unsaved: Batch[] = [];
  private queue = Promise.resolve();
  private life?: string;
  /** Nothing is written to storage that could not be read. */
  private writable = false;

  constructor(backend: Backend, rules: LogRules<Row>) {
    this.backend = backend;
    this.rules = rules;
    this.ready = this.refresh();
    backend.watch?.(() => void this.refresh());
  }

  /** The rows that this copy knows, in no order. It is the same list until a row changes. */
  get rows(): readonly Row[] {
    return (this.known ??= [...this.held.values()].flatMap(({ row }) => row ?? []));
  }

  /** Every row in memory as it is stored, unknown and damaged ones too. */
  get stored(): StoredRow[] {
    return [...this.held.values()].map(({ stored }) => stored);
  }

  get damagedRows(): number {
    return [...this.held.values()].filter(({ isSound }) => !isSound).length;
  }

  get hasUnsaved(): boolean {
    return this.unsaved.length > 0;
  }

  /** Calls the listener when ready and after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    if (this.loaded) void Promise.resolve().then(() => this.listeners.has(listener) && listener());
    return () => this.listeners.delete(listener);
  }

  /** The batch shows at once. Batches of the same instant are stored together. */
  commit(batch: Batch): Promise<void> {
    this.apply(batch);
    this.unsaved.push(batch);
    const saving = this.inTurn(() => (this.writable ? this.save() : this.readAndSave()));
    void Promise.resolve().then(() => this.announce());
    return saving;
  }

  /**
   * For what may not fit, and is safe elsewhere. Each batch is stored by itself or else dropped, so
   * it never holds up later changes. Gives those that were dropped.
   */
  async offer<Offered extends Batch>(batches: readonly Offered[]): Promise<Offered[]> {
    const dropped = new Set(batches);
    await this.inTurn(async () => {
      await this.readAndSave();
      for (const batch of batches) {
        await this.backend.write([batch], this.replaces).then(
          () => dropped.delete(batch),
          () => undefined,
        );
      }
      await this.readAndSave();
    });
    return [...dropped];
  }

  /** Reads the storage again, to take in what other tabs have done. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.readAndSave());
  }

  async everything(): Promise<Everything<Row>> {
    await this.refresh();
    const all = await this.backend.read(() => undefined).catch(() => undefined);
    const held = new Map([...this.heldOf(all?.rows ?? []), ...this.held]);
    for (const id of this.unsaved.flatMap(({ remove = [] }) => remove)) {
      if (!this.held.has(id)) held.delete(id);
    }
    const sound = [...held.values()].filter(({ isSound }) => isSound);
    return {
      rows: sound.map(({ stored }) => stored),
      known: sound.flatMap(({ row }) => row ?? []),
      damagedRows: held.size - sound.length,
      isWhole: all !== undefined,
    };
  }

  /** Whether a merge would store this row, given the one that has its id. */
  wouldTake(offered: StoredRow, held?: StoredRow): boolean {
    return !held || this.replaces(offered, held);
  }

  private check(stored: StoredRow): Held<Row> {
    const read = v.safeParse(this.rules.schema, stored);
    return { stored, isSound: read.success, row: read.success ? read.output : undefined };
  }

  private heldOf(rows: Stored['rows']): Map<string, Held<Row>> {
    return new Map(rows.map((stored) => [stored.id, this.check(stored)]));
  }

  private readonly replaces: Replaces = (offered, held) =>
    (this.rules.replaces?.(offered, held) ?? false) && this.check(held).isSound;

  private apply({ remove = [], put = [], merge = [], settings }: Batch): void {
    for (const id of remove) this.held.delete(id);
    for (const row of put) this.held.set(row.id, this.check(row));
    for (const row of merge) {
      if (this.wouldTake(row, this.held.get(row.id)?.stored))
        this.held.set(row.id, this.check(row));
    }
    if (remove.length + put.length + merge.length > 0) this.known = undefined;
    this.settings = { ...this.settings, ...settings };
  }

  private async readAndSave(): Promise<void> {
    this.writable = false;
    await this.read().finally(() => (this.loaded = true));
    await this.save();
  }

  private async read(): Promise<void> {
    const { rows, settings, life } = await this.backend.read((stored) =>
      this.rules.wanted(Object.assign({}, stored, ...this.unsaved.map((batch) => batch.settings))),
    );
    if (this.life !== undefined && life !== this.life) {
      const memory = { rows: this.stored, settings: this.settings };
      const saved = this.rules.salvage?.(memory) ?? memory;
      this.unsaved.unshift({ merge: saved.rows, settings: { ...saved.settings, ...settings } });
      this.wasCleared ||= this.held.size > 0;
    }
    this.life = life;
    this.held = this.heldOf(rows);
    this.known = undefined;
    this.settings = settings;
    for (const batch of this.unsaved) this.apply(batch);
  }

  /** What fails to be written stays in the queue, and is tried again with the next change. */
  private async save(): Promise<void> {
    const batches = [...this.unsaved];
    // After a failure the storage is read again first, since it may have been cleared.
    this.writable = false;
    if (batches.length > 0) await this.backend.write(batches, this.replaces);
    this.writable = true;
    this.unsaved = this.unsaved.slice(batches.length);
    this.fault = undefined;
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue
      .then(task)
      .catch((error: unknown) => void (this.fault = faultOf(error)));
    // Apart from the queue, so that a listener that throws can't stop the saving.
    return this.queue.then(() => this.announce());
  }

  private announce(): void {
    if (this.loaded) for (const listener of this.listeners) listener();
  }
}
