// The check that a child takes alone, to find where to start. It is work in progress, and never an
// attempt, so it counts towards no skill.
import * as v from 'valibot';
import { FORMS, type Standing } from '../../../exercises/model/standing.ts';
import { InProgress, type Keeping } from '../../../pupil/model/in-progress.ts';
import type { Logbook } from '../../../pupil/model/logbook.ts';
import { itemAt } from '../../../shared/lists.ts';
import { count } from '../../../shared/log/count.ts';
import { standingFrom } from './placement.ts';
import { type CheckQuestion, QUESTIONS_A_UNIT, questionsOf } from './questions.ts';

const ownCheckSchema = v.object({
  /** How many times the child has started again. Each go takes the next form. */
  go: count,
  /** `null` where the child did not know. */
  answers: v.array(v.nullable(v.number())),
});

export type OwnCheck = v.InferOutput<typeof ownCheckSchema>;

export const OWN_CHECK_BEGUN: OwnCheck = { go: 0, answers: [] };

export const KEEPING_OF_OWN_CHECK: Keeping<OwnCheck> = {
  key: 'check',
  schema: ownCheckSchema,
  join: (earlier, later) =>
    (earlier.go - later.go || earlier.answers.length - later.answers.length) > 0 ? earlier : later,
};

export const questionsOfGo = ({ go }: OwnCheck): CheckQuestion[] =>
  questionsOf(itemAt(FORMS, go % FORMS.length));

/** It ends with the unit that had a miss: no harder sums follow, and none is shown to be wrong. */
export function ownStep(check: OwnCheck): { ask: CheckQuestion } | { standing: Standing } {
  const questions = questionsOfGo(check);
  const ticks = questions
    .slice(0, check.answers.length)
    .map(({ answer }, index) => answer === check.answers[index]);
  const ask = questions[ticks.length];
  const goesOn = ticks.every(Boolean) || ticks.length % QUESTIONS_A_UNIT > 0;
  return ask && goesOn ? { ask } : { standing: standingFrom(ticks) };
}

/** Where their own check placed whoever is playing, if they finished it. */
export function ownStanding(logbook: Logbook): Standing | undefined {
  const { value } = new InProgress(logbook, KEEPING_OF_OWN_CHECK);
  const step = value && ownStep(value);
  return step && 'standing' in step ? step.standing : undefined;
}
