import { ofType, type PupilFact } from './facts.ts';

export interface Profile {
  readonly id: string;
  /** One of `PICTURES`, unless a later copy of the site gave it. */
  readonly picture: string;
  /** Empty if the child gave none. */
  readonly name: string;
  /** A removed profile keeps its picture and its work, and can be brought back. */
  readonly removed: boolean;
}

/** Every profile as it was last described, in the order of their making. */
export function profilesIn(facts: readonly PupilFact[]): Profile[] {
  const profiles = new Map<string, Profile>();
  for (const fact of facts) {
    const id = fact.profile;
    const known = profiles.get(id);
    if (fact.type === 'profile') {
      profiles.set(id, { id, picture: fact.picture, name: fact.name, removed: false });
    } else if (fact.type === 'removal' && known) {
      profiles.set(id, { ...known, removed: true });
    }
  }
  return [...profiles.values()];
}

/** The ids of the descriptions that have been replaced, but still hold a name. */
export const replacedNames = (facts: readonly PupilFact[]): string[] =>
  ofType(facts, 'profile')
    .filter(
      ({ name, profile }, index, all) =>
        name && all.slice(index + 1).some((later) => later.profile === profile),
    )
    .map(({ id }) => id);

export const workOf = (facts: readonly PupilFact[], pupil: string): PupilFact[] =>
  facts.filter(({ profile }) => profile === pupil);
