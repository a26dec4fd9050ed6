import type { ReactiveControllerHost } from 'lit';
import type { Fault } from '../../../shared/log/backend.ts';
import { remembered } from '../../../shared/remembered.ts';
import { type QuestionSet, writeSet } from '../../sets/index.ts';
import { type KeptSet, keptSetsIn } from '../model/kept-sets.ts';
import type { Markbook } from '../model/markbook.ts';
import { askToKeepStorage, openMarkbook } from './markbook.ts';

const readOnce = remembered(keptSetsIn);

/** For other pages: the teacher's sets on this device, in step with other tabs. It needs no class. */
export class KeptSets {
  private readonly markbook: Markbook;
  private readonly edited = new Set<string>();

  /** `inAddress` gives the id of the set that the page's address holds, which leaving can't lose. */
  constructor(host: ReactiveControllerHost, inAddress: () => string | undefined) {
    this.markbook = openMarkbook(
      () => host.requestUpdate(),
      () => this.all.every(({ id }) => id === inAddress() || !this.edited.has(id)),
    );
  }

  /** Until then, a missing set may only be unread. */
  get isKnown(): boolean {
    return this.markbook.loaded;
  }

  /** Why sets last only until the page is left. */
  get fault(): Fault | undefined {
    return this.markbook.fault;
  }

  /** The last edited comes first. An editor that draws its set from here follows other tabs. */
  get all(): readonly KeptSet[] {
    return readOnce(this.markbook.records.sets);
  }

  /** Call it at every edit, with one `newId()` for each set. It shows in `all` at once. */
  keep(id: string, set: QuestionSet): Promise<void> {
    if (this.all.length === 0) void askToKeepStorage();
    this.edited.add(id);
    return this.markbook.keepSet(id, writeSet(set));
  }

  remove(id: string): Promise<void> {
    return this.markbook.removeSet(id);
  }
}
