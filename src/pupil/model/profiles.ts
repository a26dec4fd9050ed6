import { sum } from '../../shared/lists.ts';
import { ofType, PICTURES, type ProfilePicture, type PupilFact } from './facts.ts';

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

/** The pictures that fewest others have. A removed player's comes after those that nobody has. */
export function picturesFor(id: string, all: readonly Profile[]): ProfilePicture[] {
  const others = all.filter((profile) => profile.id !== id);
  const demand = (picture: string): number =>
    sum(
      others
        .filter((other) => other.picture === picture)
        .map(({ removed }) => (removed ? 1 : all.length)),
    );
  const least = Math.min(...PICTURES.map(demand));
  const own = all.find((profile) => profile.id === id);
  const keepsOwn = own && !sharesNeedlessly(own, all);
  return PICTURES.filter(
    (picture) => demand(picture) === least || (keepsOwn && picture === own.picture),
  );
}

/** Two tabs, a backup or a player who is brought back can each bring a picture in twice. */
export function sharesNeedlessly({ id, picture }: Profile, all: readonly Profile[]): boolean {
  const present = all.filter(({ removed }) => !removed);
  const taken = (one: string): boolean =>
    present.some((other) => other.id !== id && other.picture === one);
  return taken(picture) && !PICTURES.every(taken);
}
