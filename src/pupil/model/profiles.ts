import { GUEST, ofType, type ProfilePicture, type PupilFact } from './facts.ts';

export interface Profile {
  readonly id: string;
  readonly picture: ProfilePicture;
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

/** Nameless copies of the descriptions that have been replaced, but still hold a name. */
export const oldNamesErased = (facts: readonly PupilFact[]): PupilFact[] =>
  ofType(facts, 'profile')
    .filter(
      ({ name, profile }, index, all) =>
        name && all.slice(index + 1).some((later) => later.profile === profile),
    )
    .map((fact) => ({ ...fact, name: '' }));

/** One pupil's facts, with those that they made as the guest and have claimed since. */
export function workOf(facts: readonly PupilFact[], profile: string): PupilFact[] {
  const claimedBy = new Map<string, string>();
  for (const claim of ofType(facts, 'claim')) {
    for (const id of claim.facts) if (!claimedBy.has(id)) claimedBy.set(id, claim.profile);
  }
  const owner = (fact: PupilFact): string =>
    fact.profile === GUEST ? (claimedBy.get(fact.id) ?? GUEST) : fact.profile;
  return facts.filter((fact) => owner(fact) === profile);
}
