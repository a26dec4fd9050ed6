import * as v from 'valibot';
import type { Attempt } from '../../../exercises/model/attempt.ts';
import { kindsIn } from '../../../exercises/model/editions.ts';
import { type Exercise, type Kind, pose } from '../../../exercises/model/kind.ts';
import { answerSchema } from '../../../exercises/model/marked-answer.ts';
import type { Round } from '../../../exercises/model/round.ts';
import { itemAt } from '../../../shared/lists.ts';
import { pick, seededRandom } from '../../../shared/random.ts';
import { type Assignment, questionSkills, seedOf } from './assignment.ts';

/** A question ends as wrong at the second wrong answer. */
const TRIES = 2;
const FORMAT = 1;

/** The same for every pupil, and after every reload. Each skill's kinds take turns. */
export function assignedRound(assignment: Assignment, kinds: readonly Kind[]): Round {
  const random = seededRandom(seedOf(assignment));
  const exercises: Exercise[] = [];
  for (const skill of questionSkills(assignment)) {
    const ofSkill = kindsIn(assignment.edition, kinds).filter((kind) => kind.skill === skill);
    const uses = ({ id }: Kind): number => exercises.filter(({ kind }) => kind === id).length;
    const leastUsed = ofSkill.filter((kind) => uses(kind) === Math.min(...ofSkill.map(uses)));
    exercises.push(pose(pick(random, leastUsed), assignment.level, random, ...exercises));
  }
  return {
    length: exercises.length,
    tries: TRIES,
    deal: ({ length }) => itemAt(exercises, length),
  };
}

const sittingSchema = v.object({
  format: v.literal(FORMAT),
  answers: v.array(answerSchema),
  /** The tries at the question in hand. */
  tries: v.array(answerSchema),
});

/** How far one pupil has come with one assignment. */
export type Sitting = v.InferOutput<typeof sittingSchema>;

export const NEW_SITTING: Sitting = { format: FORMAT, answers: [], tries: [] };

export function readSitting(stored = ''): Sitting {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), sittingSchema), stored);
  return read.success ? read.output : NEW_SITTING;
}

export const withTry = (sitting: Sitting, { skill, result, slip }: Attempt): Sitting => ({
  ...sitting,
  tries: [...sitting.tries, { skill, result, slip }],
});

/** A wrong try from before a reload still counts, though the page has forgotten it. */
export function withQuestionEnded({ answers, tries }: Sitting): Sitting {
  const { skill, result: last } = itemAt(tries, -1);
  const result = last === 'alone' && tries.length > 1 ? 'helped' : last;
  const slip = tries.find(({ slip }) => slip)?.slip;
  return { ...NEW_SITTING, answers: [...answers, { skill, result, slip }] };
}
