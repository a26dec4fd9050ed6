import type { MarkedAnswer } from '../../../exercises/model/marked-answer.ts';
import { type Level, LEVELS, type Skill } from '../../../exercises/model/skills.ts';
import { isGuided } from '../../../pupil/model/questions.ts';
import { dayOf } from './days.ts';
import type { Mark } from './facts.ts';
import { countedAnswers } from './hand-ins.ts';
import type { Dated, HandIn } from './pupil.ts';

export interface TimedAnswer extends MarkedAnswer {
  readonly kind: string;
  readonly level?: Level;
  readonly at: number;
  readonly order: number;
}

/** What one piece of a pupil's work shows about one skill. */
export interface Evidence extends Dated {
  readonly source: 'hand-in' | 'profile';
  readonly mark: Mark;
  readonly level?: Level;
  readonly answers: readonly MarkedAnswer[];
}

/** A profile is judged on this many of its latest answers, and on no fewer than the least. */
const LATEST_ANSWERS = 5;
const LEAST_ANSWERS = 3;

export const countOf = (answers: readonly MarkedAnswer[], wanted: MarkedAnswer['result']): number =>
  answers.filter(({ result }) => result === wanted).length;

/** Alone: three quarters were right with no help. With help: half were right in the end. */
function markFor(answers: readonly MarkedAnswer[]): Mark {
  if (countOf(answers, 'alone') * 4 >= answers.length * 3) return 'alone';
  return countOf(answers, 'wrong') * 2 <= answers.length ? 'helped' : 'not-yet';
}

const lowestLevel = (answers: readonly { readonly level?: Level }[]): Level | undefined =>
  LEVELS.find((lowest) => answers.some(({ level }) => level === lowest));

export const handInEvidence = (handIns: readonly HandIn[], skill: Skill): Evidence[] =>
  handIns.flatMap((work) => {
    const answers = countedAnswers(work).filter((answer) => answer.skill === skill);
    if (answers.length === 0) return [];
    const { order, at, day, seen } = work;
    const level = lowestLevel(answers);
    return [{ source: 'hand-in', order, at, day, seen, level, answers, mark: markFor(answers) }];
  });

/** One piece for each day on which the pupil practised the skill. `work` is oldest first. */
export function profileEvidence(work: readonly TimedAnswer[], skill: Skill): Evidence[] {
  const all = work.filter((answer) => answer.skill === skill && !isGuided(answer));
  const lastOfDay = new Map(
    all.map(({ at, order }, index) => [dayOf(at), { order, at, count: index + 1 }]),
  );
  return [...lastOfDay].flatMap(([day, { order, at, count }]) => {
    if (count < LEAST_ANSWERS) return [];
    const answers = all.slice(Math.max(0, count - LATEST_ANSWERS), count);
    const level = lowestLevel(answers);
    return [{ source: 'profile', order, at, day, level, answers, mark: markFor(answers) }];
  });
}
