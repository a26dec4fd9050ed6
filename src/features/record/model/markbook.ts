import type { Stored, StoredRow } from '../../../shared/log/backend.ts';
import { inOrder, orderAfter } from '../../../shared/log/order.ts';
import { type LogOptions, StoredLog } from '../../../shared/log/stored-log.ts';
import { type ClassFact, erasureOf, type RecordRow, rowSchema } from './facts.ts';
import { nextChange } from './log.ts';
import { isLeftOver, type Records, recordsFrom } from './records.ts';
import { freshSummaries } from './summary.ts';

/** Each class in memory can be written back to cleared storage, but slows every reading. */
const MOST_IN_HAND = 6;

/**
 * A class that is not in memory leaves a note of its loss. Erasures don't go back: another tab may
 * have restored that class, and be writing it back now.
 */
function salvage({ rows, settings }: Stored): Stored {
  const isRead = ({ type }: StoredRow): boolean => type === undefined || type === 'change';
  const read = new Set(rows.filter(isRead).map(({ classId }) => classId));
  const saved = (row: StoredRow): StoredRow =>
    row.type === 'summary' && !read.has(row.classId)
      ? { type: 'loss', id: `lost ${String(row.classId)}`, classId: row.classId, name: row.name }
      : row;
  return { rows: rows.filter(({ type }) => type !== 'erasure').map(saved), settings };
}

/** Only a set is ever edited, and its later version stands. */
const replaces = (offered: StoredRow, held: StoredRow): boolean =>
  offered.type === 'set' && held.type === 'set' && Number(offered.order) > Number(held.order);

/** A teacher's records on one device, as a stored log. Only the classes in hand are read. */
export class Markbook extends StoredLog<RecordRow> {
  private readonly options: LogOptions;
  /** The class opened last comes last. */
  private readonly inHand: Set<string>;
  private last = { rows: this.rows, settings: this.settings, records: recordsFrom([]) };

  constructor(options: LogOptions) {
    const inHand = new Set<string>();
    super(options.backend, {
      schema: rowSchema,
      wanted: ({ classId }) => [
        ...(inHand.size === 0 && typeof classId === 'string' ? inHand.add(classId) : inHand),
      ],
      replaces,
      salvage,
    });
    this.options = options;
    this.inHand = inHand;
    this.subscribe(() => void this.tidy());
  }

  get records(): Records {
    const { rows, settings } = this;
    if (rows !== this.last.rows || settings !== this.last.settings) {
      this.last = { rows, settings, records: recordsFrom(rows, settings) };
    }
    return this.last.records;
  }

  /** A full device can still be read, and have things taken off it. */
  get isOutOfReach(): boolean {
    return this.fault !== undefined && this.fault !== 'full';
  }

  /** Reads a class, unless it is in memory. */
  async open(classId: string): Promise<void> {
    this.take(classId);
    if (!this.records.logs.has(classId)) await this.refresh();
  }

  /** Records one action in a class that is open. A class begins with its first change. */
  async add(classId: string, facts: ClassFact[]): Promise<void> {
    if (facts.length === 0) return;
    const { now, newId } = this.options;
    const log = this.records.logs.get(classId) ?? [];
    const change = nextChange(log, facts, { id: newId(), classId, now: now() });
    this.take(classId);
    await Promise.all([this.commit({ put: [change] }), this.tidy()]);
  }

  async erase(classId: string): Promise<void> {
    const erasure = erasureOf({ classId, at: this.options.now() });
    this.take(classId);
    await Promise.all([this.commit({ put: [erasure] }), this.tidy()]);
  }

  /** Removes a class, but only if its file holds all that is stored of it. Says whether it did. */
  async putAway(classId: string, filed: readonly StoredRow[]): Promise<boolean> {
    this.take(classId);
    await this.refresh();
    const ids = new Set(filed.map(({ id }) => id));
    const rows = this.stored.filter((row) => row.classId === classId && row.type !== 'summary');
    if (this.isOutOfReach || !rows.every(({ id }) => ids.has(id))) return false;
    const erasure = { ...erasureOf({ classId, at: this.options.now() }), isPutAway: true };
    await Promise.all([
      this.commit({ remove: rows.map(({ id }) => id), put: [erasure] }),
      this.tidy(),
    ]);
    return true;
  }

  /** Opening a set is no edit, so the same code again changes nothing. */
  async keepSet(id: string, code: string): Promise<void> {
    const { sets } = this.records;
    if (sets.some((set) => set.id === id && set.code === code)) return;
    const at = this.options.now();
    const order = orderAfter([...sets].sort(inOrder), at);
    await this.commit({ put: [{ type: 'set', id, at, order, code }] });
  }

  /** Nothing is left of it, so a backup can bring it back. */
  removeSet(id: string): Promise<void> {
    return this.commit({ remove: [id] });
  }

  /** Goes on without the classes that the browser cleared. */
  forgetLosses(): Promise<void> {
    return this.commit({ remove: this.records.losses.map(({ id }) => id) });
  }

  private take(classId: string): void {
    const { inHand } = this;
    inHand.delete(classId);
    inHand.add(classId);
    // A class with unsaved changes must stay whole in memory.
    if (!this.hasUnsaved) for (const id of [...inHand].slice(0, -MOST_IN_HAND)) inHand.delete(id);
  }

  /** Keeps the summaries true, whatever this tab and others have done. */
  private async tidy(): Promise<void> {
    const { records } = this;
    const put = freshSummaries(records);
    const remove = this.stored.filter((row) => isLeftOver(row, records)).map(({ id }) => id);
    if (put.length + remove.length > 0) await this.commit({ remove, put });
  }
}
