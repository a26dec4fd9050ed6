import * as v from 'valibot';
import { answerSchema } from '../../exercises/model/marked-answer.ts';
import { LEVELS } from '../../exercises/model/skills.ts';
import { UNITS } from '../../exercises/model/units.ts';
import { groupedBy } from '../../shared/lists.ts';
import { count } from '../../shared/log/count.ts';
import { type Ordered, orderedFields, withOrder } from '../../shared/log/order.ts';
import { MAY_GROW, orUnknown } from '../../shared/log/unknown.ts';
import { remembered } from '../../shared/remembered.ts';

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

const share = { done: count, of: count };

const newFactSchema = v.variant(
  'type',
  [
    v.object({
      type: v.literal('attempt'),
      source: v.picklist(SOURCES, MAY_GROW),
      kind: v.string(),
      level: v.picklist(LEVELS),
      ...answerSchema.entries,
      /** The same for every try at one question. Format 1 did not say. */
      question: v.optional(v.string()),
    }),
    v.object({ type: v.literal('activity'), lesson: v.string(), activity: v.string(), ...share }),
    v.object({ type: v.literal('lesson'), lesson: v.string(), ...share }),
    v.object({
      type: v.literal('puzzle'),
      puzzle: v.string(),
      result: v.picklist(['alone', 'helped']),
    }),
    // Where the child's own check said to start.
    v.object({ type: v.literal('placed'), unit: v.picklist(UNITS, MAY_GROW) }),
    // The picture may be a later copy's, and its owner must still be found.
    v.object({ type: v.literal('profile'), picture: v.string(), name: v.string() }),
    v.object({ type: v.literal('removal') }),
    // The guest's work up to this order is not this pupil's, or not the present guest's.
    v.object({ type: v.literal('disclaimer'), upTo: v.number() }),
    // The one type that is not kept for good: see in-progress.ts.
    v.object({ type: v.literal('in-progress'), key: v.string(), value: v.looseObject({}) }),
  ],
  MAY_GROW,
);

/** Something that happened. */
export type NewFact = v.InferOutput<typeof newFactSchema>;

/** A fact as it is stored. It changes only to lose an old name, or to go from the guest to a child. */
export type PupilFact = NewFact & Ordered & { readonly profile: string };

export type FactOf<Type extends PupilFact['type']> = Extract<PupilFact, { type: Type }>;

export type Share = Pick<FactOf<'lesson'>, 'done' | 'of'>;

const stampSchema = v.object({ ...orderedFields, profile: v.string() });

export const factSchema = orUnknown(
  v.pipe(
    v.intersect([stampSchema, newFactSchema]),
    v.transform((fact): PupilFact => withOrder(fact)),
  ),
);

/** After each answer a page asks about every lesson, and years of work are too long to search. */
const byType = remembered((facts: readonly PupilFact[]) => groupedBy(facts, ({ type }) => type));

export const ofType = <Type extends PupilFact['type']>(
  facts: readonly PupilFact[],
  type: Type,
): readonly FactOf<Type>[] => (byType(facts).get(type) ?? []) as FactOf<Type>[];
