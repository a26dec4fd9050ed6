/** Why work is not being saved. */
export type Fault = 'blocked' | 'full' | 'damaged' | 'newer';

export class StorageFault extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(`Work cannot be saved: ${fault}`);
    this.fault = fault;
  }
}

/** The few things that are replaced and not added to: who is playing, a game in progress. */
export type Settings = Readonly<Record<string, string>>;

/** Somewhere to keep work. Either method may reject, with a StorageFault if it knows the cause. */
export interface Backend<Row> {
  /** All that is stored, unchecked. */
  read(): Promise<{ rows: readonly unknown[]; settings: Readonly<Record<string, unknown>> }>;
  /** Adds facts and replaces settings. It may be given the same fact more than once. */
  write(facts: readonly Row[], settings: Settings): Promise<void>;
}

export const faultOf = (error: unknown): Fault =>
  error instanceof StorageFault ? error.fault : 'blocked';
