import type { Attempt } from '../../../src/exercises/model/attempt.ts';
import type { Level, Skill } from '../../../src/exercises/model/skills.ts';
import {
  GUEST,
  type NewFact,
  type PupilFact,
  type Source,
} from '../../../src/pupil/model/facts.ts';

export const answer = (
  skill: Skill,
  result: Attempt['result'],
  level: Level = 1,
  source: Source = 'practice',
): NewFact => ({ type: 'attempt', skill, kind: 'any-kind', level, result, source });

export const times = <T>(count: number, item: T): T[] => Array.from({ length: count }, () => item);

export const started = (lesson: string): NewFact[] => [
  { type: 'activity', lesson, activity: 'first', done: 1, of: 3 },
];

export const finished = (lesson: string): NewFact[] => [
  ...started(lesson),
  { type: 'lesson', lesson, done: 4, of: 4 },
];

export const mastered = (skill: Skill): NewFact[] => times(3, answer(skill, 'alone', 2, 'mix'));

export const workFrom = (...entries: (NewFact | NewFact[])[]): PupilFact[] =>
  entries.flat().map((entry, at) => ({
    question: `question-${at}`,
    ...entry,
    id: `fact-${at}`,
    at,
    order: at,
    profile: GUEST,
  }));
