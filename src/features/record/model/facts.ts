import * as v from 'valibot';
import { answerSchema } from '../../../exercises/model/marked-answer.ts';
import { LEVELS, SKILLS } from '../../../exercises/model/skills.ts';
import { FORMS, STANDINGS } from '../../../exercises/model/standing.ts';
import { count } from '../../../shared/log/count.ts';
import { type Ordered, orderedFields, timeSchema, withOrder } from '../../../shared/log/order.ts';
import { knownOf, MAY_GROW, orUnknown } from '../../../shared/log/unknown.ts';
import { isDay } from './days.ts';

export const MARKS = ['not-yet', 'helped', 'alone'] as const;

export type Mark = (typeof MARKS)[number];

const id = v.pipe(v.string(), v.nonEmpty());

const day = v.pipe(v.string(), v.check(isDay));
const skill = v.picklist(SKILLS, MAY_GROW);
const standing = v.picklist(STANDINGS, MAY_GROW);

/** The latest work of a pupil's profile that the table had read, by its order in the pupils' log. */
const seenSchema = v.object({ profile: id, order: timeSchema });

export type Seen = v.InferOutput<typeof seenSchema>;

const seen = v.optional(seenSchema);
const handedIn = { pupil: id, assignment: id, answers: knownOf(answerSchema) };

const factSchema = v.variant(
  'type',
  [
    v.object({ type: v.literal('class'), name: v.string() }),
    // The first for a pupil adds them to the class; a later one renames them.
    v.object({ type: v.literal('pupil'), pupil: id, name: v.string() }),
    v.object({ type: v.literal('presence'), pupil: id, present: v.boolean() }),
    v.object({ type: v.literal('link'), pupil: id, profile: v.nullable(id) }),
    v.object({
      type: v.literal('mark'),
      pupil: id,
      skill,
      mark: v.nullable(v.picklist(MARKS)),
      level: v.optional(v.picklist(LEVELS)),
      // Only a mark that came from a file has a day of its own.
      day: v.optional(day),
      seen,
    }),
    v.object({ type: v.literal('note'), pupil: id, skill, text: v.string() }),
    v.object({ type: v.literal('assignment'), assignment: id, present: v.boolean() }),
    v.object({ type: v.literal('hand-in'), ...handedIn, scanned: v.optional(v.boolean()), seen }),
    // A hand-in goes to another pupil, or to nobody.
    v.object({ type: v.literal('hand-over'), ...handedIn, to: v.nullable(id) }),
    v.object({ type: v.literal('check'), check: id, form: v.picklist(FORMS, MAY_GROW) }),
    // With no check, the teacher moved the pupil by hand. With no standing, it clears a result.
    v.object({
      type: v.literal('placing'),
      pupil: id,
      check: v.nullable(id),
      standing: v.nullable(standing),
    }),
    v.object({
      type: v.literal('absence'),
      pupil: id,
      day,
      absent: v.boolean(),
      // The pupil was marked in this skill that day, by mistake.
      unmarks: v.optional(skill),
    }),
    // How many groups the teacher can run, and the lowest standing in each.
    v.object({ type: v.literal('grouping'), wanted: count, starts: v.array(standing) }),
    // A term's address, and how many of its periods have gone by.
    v.object({ type: v.literal('term'), address: v.string(), gone: count }),
    v.object({ type: v.literal('undo'), change: id }),
  ],
  MAY_GROW,
);

const changeSchema = v.object({
  // Format 1 did not name it.
  type: v.optional(v.literal('change'), 'change'),
  ...orderedFields,
  classId: id,
  day,
  facts: knownOf(factSchema),
});

/** All that is left of an erased class: enough to ask before a backup brings it back. */
const erasureSchema = v.object({
  type: v.literal('erasure'),
  id,
  classId: id,
  at: timeSchema,
  /** The class is in a file of its own. */
  isPutAway: v.optional(v.boolean()),
});

/** What the page needs of a class without reading it. It is derived, and no backup holds it. */
const summarySchema = v.object({
  type: v.literal('summary'),
  id,
  classId: id,
  name: v.string(),
  assignments: v.array(v.string()),
  /** The earliest date of a change that no backup holds. */
  unsavedSince: v.optional(timeSchema),
});

/** A class that the browser cleared while no tab had it in memory. */
const lossSchema = v.object({ type: v.literal('loss'), id, classId: id, name: v.string() });

/** One of the teacher's sets, as its link spells it. It belongs to no class, and an edit replaces it. */
const setSchema = v.object({
  type: v.literal('set'),
  ...orderedFields,
  order: timeSchema,
  code: v.string(),
});

export type ClassFact = v.InferOutput<typeof factSchema>;
export type Erasure = v.InferOutput<typeof erasureSchema>;
export type Summary = v.InferOutput<typeof summarySchema>;
export type Loss = v.InferOutput<typeof lossSchema>;
export type SetRow = v.InferOutput<typeof setSchema>;

/** The facts of one action by the teacher. It is stored, merged and undone whole, and never edited. */
export type Change = v.InferOutput<typeof changeSchema> & Ordered;

export type RecordRow = Change | Erasure | Summary | Loss | SetRow;

export const rowSchema = orUnknown(
  v.pipe(
    v.variant(
      'type',
      [changeSchema, erasureSchema, summarySchema, lossSchema, setSchema],
      MAY_GROW,
    ),
    v.transform((row): RecordRow => (row.type === 'change' ? withOrder(row) : row)),
  ),
);

export const erasureOf = ({ classId, at }: Pick<Erasure, 'classId' | 'at'>): Erasure => ({
  type: 'erasure',
  id: `erased ${classId}`,
  classId,
  at,
});
