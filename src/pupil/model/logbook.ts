import { type Backend, type Fault, faultOf } from '../../shared/log/backend.ts';
import { GUEST, isFact, mergeFacts, type NewFact, ofType, type PupilFact } from './facts.ts';
import { oldNamesErased, type Profile, profilesIn, workOf } from './profiles.ts';

export interface Surroundings {
  readonly backend: Backend<PupilFact>;
  readonly now: () => number;
  readonly newId: () => string;
}

/**
 * The pupils' work on one device. It answers from memory and saves behind, so that a page works
 * the same whatever becomes of the storage. No method rejects: a failure shows in `fault`.
 */
export class Logbook {
  /** Everyone's facts, oldest first. */
  facts: readonly PupilFact[] = [];
  fault?: Fault;
  /** How many damaged rows stand in the way of saving, until `saveBesideDamage` is called. */
  damagedRows = 0;
  /** Settles once the stored work has been read, or found to be out of reach. */
  readonly ready: Promise<void>;

  private readonly surroundings: Surroundings;
  private readonly listeners = new Set<() => void>();
  private readonly unsavedFacts = new Set<PupilFact>();
  private readonly unsavedSettings = new Map<string, string>();
  private settings: Record<string, unknown> = {};
  /** The ids of the rows that were read, damaged ones too. None is ever written again. */
  private taken = new Set<unknown>();
  /** Nothing is written to storage that could not be read. */
  private writable = false;

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
    this.ready = this.refresh();
  }

  get profiles(): Profile[] {
    return profilesIn(this.facts).filter(({ removed }) => !removed);
  }

  /** Who is playing; undefined for the guest. */
  get profile(): Profile | undefined {
    return this.profiles.find(({ id }) => id === this.setting('profile'));
  }

  /** The facts of whoever is playing. */
  get work(): PupilFact[] {
    return workOf(this.facts, this.profile?.id ?? GUEST);
  }

  /** Calls the listener when ready and after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    void this.ready.then(() => this.listeners.has(listener) && listener());
    return () => this.listeners.delete(listener);
  }

  /** Records an entry, by default for whoever is playing. */
  async add(entry: NewFact, profile?: string): Promise<void> {
    await this.ready;
    const { now, newId } = this.surroundings;
    // A phone's clock can fall back, and the order of facts matters more than their dates.
    const at = Math.max(now(), (this.facts[this.facts.length - 1]?.at ?? 0) + 1);
    const fact = { ...entry, id: newId(), at, profile: profile ?? this.profile?.id ?? GUEST };
    await this.merge([fact]);
  }

  /** Takes in facts made elsewhere, such as those of a backup. Doing so twice changes nothing. */
  merge(facts: readonly PupilFact[]): Promise<void> {
    const known = new Set(this.facts);
    this.facts = mergeFacts(this.facts, facts);
    for (const fact of this.facts) if (!known.has(fact)) this.unsavedFacts.add(fact);
    return this.save();
  }

  setting(key: string): string | undefined {
    const value = this.settings[key];
    return typeof value === 'string' ? value : undefined;
  }

  set(key: string, value: string): Promise<void> {
    this.settings[key] = value;
    this.unsavedSettings.set(key, value);
    return this.save();
  }

  /** Leaves the damaged rows as they are, and goes on adding new ones. */
  async saveBesideDamage(): Promise<void> {
    await this.set('damaged-rows', String(this.damagedRows));
    await this.refresh();
  }

  /** Reads the storage again, to take in what other tabs have added. */
  async refresh(): Promise<void> {
    try {
      const { rows, settings } = await this.surroundings.backend.read();
      const facts = rows.filter(isFact);
      this.facts = mergeFacts(this.facts, facts);
      this.taken = new Set(rows.map((row) => (Object(row) as Partial<PupilFact>).id));
      this.settings = { ...settings };
      for (const [key, value] of this.unsavedSettings) this.settings[key] = value;
      // The one exception: a row that holds a name must be free to lose it.
      for (const { id, name } of ofType(facts, 'profile')) if (name) this.taken.delete(id);
      const damaged = rows.length - facts.length;
      this.damagedRows = damaged > Number(this.setting('damaged-rows') ?? 0) ? damaged : 0;
      this.writable =
        this.damagedRows === 0 &&
        Object.values(settings).every((value) => typeof value === 'string');
      this.fault = this.writable ? undefined : 'damaged';
    } catch (error) {
      this.writable = false;
      this.fault = faultOf(error);
    }
    await this.save();
  }

  /** What fails to be written stays in the queue, and is tried again with the next change. */
  private async save(): Promise<void> {
    for (const erased of oldNamesErased(this.facts)) {
      this.facts = mergeFacts([erased], this.facts);
      this.unsavedFacts.add(erased);
    }
    const facts = [...this.unsavedFacts].filter(({ id }) => !this.taken.has(id));
    const settings = [...this.unsavedSettings];
    if (this.writable && facts.length + settings.length > 0) {
      const writing = this.surroundings.backend.write(facts, Object.fromEntries(settings));
      this.announce();
      try {
        await writing;
        for (const fact of facts) this.unsavedFacts.delete(fact);
        for (const [key, value] of settings) {
          if (this.unsavedSettings.get(key) === value) this.unsavedSettings.delete(key);
        }
        this.fault = undefined;
      } catch (error) {
        this.fault = faultOf(error);
      }
    }
    this.announce();
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}
