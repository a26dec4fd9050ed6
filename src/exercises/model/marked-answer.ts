import * as v from 'valibot';
import { MAY_GROW, orUnknown } from '../../shared/log/unknown.ts';
import { SKILLS } from './skills.ts';
import { SLIPS } from './slips.ts';

/** Hand-in codes hold each one's index. */
export const RESULTS = ['wrong', 'helped', 'alone'] as const;

export const answerSchema = v.object({
  skill: v.picklist(SKILLS, MAY_GROW),
  result: v.picklist(RESULTS),
  slip: v.optional(orUnknown(v.picklist(SLIPS, MAY_GROW))),
});

/** How one question went, as a teacher is told of it. */
export type MarkedAnswer = v.InferOutput<typeof answerSchema>;
