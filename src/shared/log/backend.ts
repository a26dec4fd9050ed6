/** Why work is not being saved. */
export type Fault = 'blocked' | 'full' | 'damaged' | 'newer';

export class StorageFault extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(`Work cannot be saved: ${fault}`);
    this.fault = fault;
  }
}

export const faultOf = (error: unknown): Fault =>
  error instanceof StorageFault ? error.fault : 'blocked';

/** A row as it is kept, with any fields that a later copy of the site gave it. */
export interface StoredRow {
  readonly id: string;
  readonly [field: string]: unknown;
}

/** The few things that are replaced and not added to, such as who is playing. */
export type Settings = Readonly<Record<string, unknown>>;

export interface Stored {
  readonly rows: readonly StoredRow[];
  readonly settings: Settings;
}

/** One write, which is stored whole or not at all. Its parts apply in this order. */
export interface Batch {
  readonly remove?: readonly string[];
  /** Written whatever is there. */
  readonly put?: readonly StoredRow[];
  /** Written only where the id is free, or where the row `replaces` the one that has it. */
  readonly merge?: readonly StoredRow[];
  readonly settings?: Settings;
}

export type Replaces = (offered: StoredRow, held: StoredRow) => boolean;

/** Given the stored settings, whose rows to read. Undefined asks for everyone's. */
export type Wanted = (settings: Settings) => readonly string[] | undefined;

/** Somewhere to keep a log. A method may reject, with a StorageFault if it knows the cause. */
export interface Backend {
  /** In today's format, but unchecked. `life` changes if the storage was cleared. */
  read(wanted: Wanted): Promise<Stored & { readonly life?: string }>;
  /** All or nothing. It may be given a batch that it has stored before. */
  write(batches: readonly Batch[], replaces: Replaces): Promise<void>;
  /** Calls the listener when someone else may have changed what is stored. */
  watch?(listener: () => void): void;
}
