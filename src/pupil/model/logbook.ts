import type { Replaces } from '../../shared/log/backend.ts';
import { inOrder, orderAfter } from '../../shared/log/order.ts';
import { type LogOptions, StoredLog } from '../../shared/log/stored-log.ts';
import { factSchema, GUEST, type NewFact, type PupilFact } from './facts.ts';
import { withLostWork } from './lost-work.ts';
import { type Profile, profilesIn, replacedNames, workOf } from './profiles.ts';

/** An old backup or a stale tab must neither take work from its owner nor bring a name back. */
const replaces: Replaces = (offered, held) =>
  (held.profile === GUEST && offered.profile !== GUEST) || (offered.name === '' && !!held.name);

/** The pupils' work on one device, as a stored log. Only the work of those asked for is read. */
export class Logbook extends StoredLog<PupilFact> {
  private readonly options: LogOptions;
  private readonly pupils: Set<string>;
  private sorted = { from: this.rows, facts: this.rows };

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
    const { rows } = this;
    if (rows !== this.sorted.from) this.sorted = { from: rows, facts: [...rows].sort(inOrder) };
    return this.sorted.facts;
  }

  get profiles(): Profile[] {
    return profilesIn(this.facts).filter(({ removed }) => !removed);
  }

  /** Who is playing; undefined for the guest. */
  get profile(): Profile | undefined {
    return this.profiles.find(({ id }) => id === this.settings.profile);
  }

  /** The id of whoever is playing. */
  get pupil(): string {
    return this.profile?.id ?? GUEST;
  }

  /** The facts of whoever is playing. */
  get work(): PupilFact[] {
    return workOf(this.facts, this.pupil);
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
    await this.set('profile', pupil);
  }

  /** Records a fact, by default for whoever is playing. */
  async add(fact: NewFact, profile?: string): Promise<void> {
    if (!this.loaded) await this.ready;
    const [id, at] = [this.options.newId(), this.options.now()];
    const order = orderAfter(this.facts, at);
    await this.commit({ put: [{ ...fact, id, at, order, profile: profile ?? this.pupil }] });
  }

  /** Gives the guest's work to a pupil, along with any that only a later copy can read. */
  claim(pupil: string): Promise<void> {
    const guests = this.stored.filter(({ profile }) => profile === GUEST);
    this.pupils.add(pupil);
    return this.commit({ merge: guests.map((row) => ({ ...row, profile: pupil })) });
  }

  setting(key: string): string | undefined {
    const value = this.settings[key];
    return typeof value === 'string' ? value : undefined;
  }

  set(key: string, value: string): Promise<void> {
    return this.commit({ settings: { [key]: value } });
  }

  private eraseOldNames(): void {
    const ids = replacedNames(this.facts);
    if (ids.length === 0) return;
    const named = this.stored.filter(({ id }) => ids.includes(id));
    void this.commit({ merge: named.map((row) => ({ ...row, name: '' })) });
  }
}
