import type { Replaces, StoredRow } from '../../shared/log/backend.ts';
import { inOrder, orderAfter } from '../../shared/log/order.ts';
import { type LogOptions, StoredLog } from '../../shared/log/stored-log.ts';
import { factSchema, GUEST, type NewFact, type PupilFact } from './facts.ts';
import { withLostWork } from './lost-work.ts';
import { type Profile, profilesIn, replacedNames, workOf } from './profiles.ts';

/** An old backup or a stale tab must neither take work from its owner nor bring a name back. */
const replaces: Replaces = (offered, held) =>
  (held.profile === GUEST && offered.profile !== GUEST) || (offered.name === '' && !!held.name);

interface Reading {
  readonly facts: readonly PupilFact[];
  readonly profiles: readonly Profile[];
  readonly profile?: Profile;
  readonly work: readonly PupilFact[];
}

function readingOf(rows: readonly PupilFact[], playing: unknown): Reading {
  const facts = [...rows].sort(inOrder);
  const profiles = profilesIn(facts).filter(({ removed }) => !removed);
  const profile = profiles.find(({ id }) => id === playing);
  return { facts, profiles, profile, work: workOf(facts, profile?.id ?? GUEST) };
}

/** The pupils' work on one device, as a stored log. Only the work of those asked for is read. */
export class Logbook extends StoredLog<PupilFact> {
  private readonly options: LogOptions;
  private readonly pupils: Set<string>;
  private last?: { readonly from: readonly unknown[]; readonly reading: Reading };

  constructor(options: LogOptions) {
    const pupils = new Set([GUEST]);
    super(options.backend, {
      schema: factSchema,
      wanted: ({ profile }) => [...pupils.add(typeof profile === 'string' ? profile : GUEST)],
      replaces,
      salvage: (memory) => withLostWork(memory, pupils),
    });
    this.options = options;
    this.pupils = pupils;
    this.subscribe(() => this.eraseOldNames());
  }

  /** Every profile, and the work that has been read, oldest first. */
  get facts(): readonly PupilFact[] {
    return this.reading.facts;
  }

  get profiles(): readonly Profile[] {
    return this.reading.profiles;
  }

  /** Who is playing; undefined for the guest. */
  get profile(): Profile | undefined {
    return this.reading.profile;
  }

  /** The id of whoever is playing. */
  get pupil(): string {
    return this.profile?.id ?? GUEST;
  }

  /** The facts of whoever is playing. */
  get work(): readonly PupilFact[] {
    return this.reading.work;
  }

  /** Every part of a page asks after each change. */
  private get reading(): Reading {
    const from = [this.rows, this.settings.profile];
    if (!this.last?.from.every((part, index) => part === from[index])) {
      this.last = { from, reading: readingOf(this.rows, this.settings.profile) };
    }
    return this.last.reading;
  }

  /** Reads the work of more pupils. */
  async load(pupils: readonly string[]): Promise<void> {
    const known = this.pupils.size;
    for (const pupil of pupils) this.pupils.add(pupil);
    await (this.pupils.size > known ? this.refresh() : this.ready);
  }

  /** Hands the device to a pupil, once their work is there. */
  async become(pupil: string): Promise<void> {
    await this.load([pupil]);
    void this.set('profile', pupil);
  }

  /** Records a fact, by default for whoever is playing. */
  async add(fact: NewFact, profile?: string): Promise<void> {
    if (!this.loaded) await this.ready;
    await this.commit({ put: [this.stamped(fact, profile)] });
  }

  /** Records a fact for whoever is playing, in place of some that it outdates. */
  replace(outdated: readonly PupilFact[], fact: NewFact): Promise<void> {
    return this.commit({ remove: outdated.map(({ id }) => id), put: [this.stamped(fact)] });
  }

  /** Gives some of the guest's rows to another. Rows that only a later copy can read can go too. */
  giveTo(pupil: string, isTheirs: (row: StoredRow) => boolean): Promise<void> {
    const given = this.stored.filter((row) => row.profile === GUEST && isTheirs(row));
    return this.commit({ merge: given.map((row) => ({ ...row, profile: pupil })) });
  }

  setting(key: string): string | undefined {
    const value = this.settings[key];
    return typeof value === 'string' ? value : undefined;
  }

  set(key: string, value: string): Promise<void> {
    return this.commit({ settings: { [key]: value } });
  }

  private stamped(fact: NewFact, profile = this.pupil): PupilFact {
    const [id, at] = [this.options.newId(), this.options.now()];
    return { ...fact, id, at, order: orderAfter(this.facts, at), profile };
  }

  private eraseOldNames(): void {
    const ids = replacedNames(this.facts);
    if (ids.length === 0) return;
    const named = this.stored.filter(({ id }) => ids.includes(id));
    void this.commit({ merge: named.map((row) => ({ ...row, name: '' })) });
  }
}
