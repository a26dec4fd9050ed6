import type { Attempt } from '../../exercises/model/attempt.ts';
import { LEVELS, SKILLS } from '../../exercises/model/skills.ts';
import { SLIPS } from '../../exercises/model/slips.ts';

/** Raise it with any change that an older copy of the site could not read. */
export const FORMAT = 1;

/** Whose work it is until a profile is chosen. */
export const GUEST = 'guest';

/** Profiles hold these ids, so they are permanent. */
export const PICTURES = [
  'sun',
  'fish',
  'bird',
  'tortoise',
  'cat',
  'butterfly',
  'drum',
  'boat',
  'kite',
  'flower',
  'moon',
  'snail',
] as const;

export type ProfilePicture = (typeof PICTURES)[number];

const SOURCES = ['lesson', 'practice', 'mix', 'puzzle', 'game', 'assignment'] as const;

/** Where a question was asked. `practice` is a round of one skill, and `mix` a round of several. */
export type Source = (typeof SOURCES)[number];

/** Something that happened. */
export type NewFact =
  | ({ readonly type: 'attempt'; readonly source: Source } & Attempt)
  | ({ readonly type: 'activity'; readonly lesson: string; readonly activity: string } & Share)
  | ({ readonly type: 'lesson'; readonly lesson: string } & Share)
  | { readonly type: 'puzzle'; readonly puzzle: string; readonly result: 'alone' | 'helped' }
  | { readonly type: 'profile'; readonly picture: ProfilePicture; readonly name: string }
  | { readonly type: 'removal' }
  | { readonly type: 'claim'; readonly facts: readonly string[] };

export interface Share {
  readonly done: number;
  readonly of: number;
}

/** An entry as it is stored. A fact is never deleted, and changes only to lose an old name. */
export type PupilFact = NewFact & {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly profile: string;
};

export type FactOf<Type extends PupilFact['type']> = Extract<PupilFact, { type: Type }>;

// Checked by hand because every lesson loads this, and a schema library would add a kilobyte.
type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === 'string';
const count: Check = (value) => Number.isInteger(value) && (value as number) >= 0;
const oneOf =
  (values: readonly unknown[]): Check =>
  (value) =>
    values.includes(value);

const STAMP = { id: text, at: count, profile: text };

/** The type checker holds this to `NewFact`: a field cannot be added there and forgotten here. */
const FIELDS: { [E in NewFact as E['type']]: Record<Exclude<keyof E, 'type'>, Check> } = {
  attempt: {
    source: oneOf(SOURCES),
    skill: oneOf(SKILLS),
    kind: text,
    level: oneOf(LEVELS),
    result: oneOf(['alone', 'helped', 'wrong']),
    slip: oneOf([undefined, ...SLIPS]),
  },
  activity: { lesson: text, activity: text, done: count, of: count },
  lesson: { lesson: text, done: count, of: count },
  puzzle: { puzzle: text, result: oneOf(['alone', 'helped']) },
  profile: { picture: oneOf(PICTURES), name: text },
  removal: {},
  claim: { facts: (value) => Array.isArray(value) && value.every(text) },
};

const CHECKS = new Map<unknown, [string, Check][]>(
  Object.entries(FIELDS).map(([type, fields]) => [type, Object.entries({ ...STAMP, ...fields })]),
);

export function isFact(row: unknown): row is PupilFact {
  const fields = Object(row) as Record<string, unknown>;
  return CHECKS.get(fields.type)?.every(([name, check]) => check(fields[name])) ?? false;
}

export const ofType = <Type extends PupilFact['type']>(
  facts: readonly PupilFact[],
  type: Type,
): FactOf<Type>[] => facts.filter((fact): fact is FactOf<Type> => fact.type === type);

/** Each fact once, oldest first. Where two share an id, the one already known stays. */
export function mergeFacts(known: readonly PupilFact[], more: readonly PupilFact[]): PupilFact[] {
  const byId = new Map([...more, ...known].map((fact) => [fact.id, fact]));
  return [...byId.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}
