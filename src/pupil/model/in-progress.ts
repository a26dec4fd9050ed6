// Work in progress is a value with an owner. A reload, a second tab and a change of child are all
// the same act: the value is read again.
import * as v from 'valibot';
import { ofType, type PupilFact } from './facts.ts';
import type { Logbook } from './logbook.ts';

/** How one piece of work in progress is stored. */
export interface Keeping<Value> {
  /** Each pupil has one value for it. */
  readonly key: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Two tabs may each have stored a value, and so may a guest and a child, or a backup. */
  join(earlier: Value, later: Value): Value;
}

/** Shows the value of whoever is playing each time that it is another, and stores what they do. */
export class InProgress<Value extends Record<string, unknown>> {
  private readonly logbook: Logbook;
  private readonly keeping: Keeping<Value>;
  private shown?: string;

  constructor(logbook: Logbook, keeping: Keeping<Value>) {
    this.logbook = logbook;
    this.keeping = keeping;
  }

  /** Undefined if this pupil has not begun. */
  get value(): Value | undefined {
    const [first, ...others] = this.rows().map(({ value }) => value);
    return first && others.reduce((earlier, later) => this.keeping.join(earlier, later), first);
  }

  /** Calls `show` once the work has been read, and then until the returned function is called. */
  watch(show: (value: Value | undefined) => void): () => void {
    return this.logbook.subscribe(() => {
      if (this.shown === this.look()) return;
      this.shown = this.look();
      show(this.value);
    });
  }

  keep(value: Value): void {
    const outdated = this.rows().map(({ fact }) => fact);
    void this.logbook.replace(outdated, { type: 'in-progress', key: this.keeping.key, value });
    this.shown = this.look();
  }

  private look(): string {
    return JSON.stringify([this.logbook.pupil, this.value]);
  }

  /** A value that only a later copy of the site can read is left as it is. */
  private rows(): { fact: PupilFact; value: Value }[] {
    const { key, schema } = this.keeping;
    return ofType(this.logbook.work, 'in-progress').flatMap((fact) => {
      const read = fact.key === key && v.safeParse(schema, fact.value);
      return read && read.success ? { fact, value: read.output } : [];
    });
  }
}
