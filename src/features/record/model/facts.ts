import * as v from 'valibot';
import { answerSchema } from '../../../exercises/model/marked-answer.ts';
import { SKILLS } from '../../../exercises/model/skills.ts';
import { isDay } from './days.ts';

/** The version of what is stored and backed up. See docs/file-formats.md. */
export const FORMAT = 1;

export const MARKS = ['not-yet', 'helped', 'alone'] as const;

export type Mark = (typeof MARKS)[number];

const id = v.pipe(v.string(), v.nonEmpty());
const day = v.pipe(v.string(), v.check(isDay));
const skill = v.picklist(SKILLS);

/** Milliseconds since 1970, within what a date can hold. */
export const timeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

const factSchema = v.variant('type', [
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
    // Only a mark that came from a file has a day of its own.
    day: v.optional(day),
  }),
  v.object({ type: v.literal('note'), pupil: id, skill, text: v.string() }),
  v.object({ type: v.literal('assignment'), assignment: id, present: v.boolean() }),
  v.object({
    type: v.literal('hand-in'),
    pupil: id,
    assignment: id,
    answers: v.array(answerSchema),
  }),
  v.object({ type: v.literal('undo'), change: id }),
]);

export const changeSchema = v.object({
  format: v.literal(FORMAT),
  id,
  classId: id,
  at: timeSchema,
  day,
  facts: v.pipe(v.array(factSchema), v.nonEmpty()),
});

/** All that is left of an erased class: enough to ask before a backup brings it back. */
export const erasureSchema = v.object({ classId: id, at: timeSchema });

export type ClassFact = v.InferOutput<typeof factSchema>;
export type Erasure = v.InferOutput<typeof erasureSchema>;

/** The facts of one action by the teacher. It is stored, merged and undone whole, and never edited. */
export type Change = v.InferOutput<typeof changeSchema>;

export const isNewerFormat = (data: unknown): boolean =>
  v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), data);
