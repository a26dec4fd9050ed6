import type { Attempt } from '../../../src/exercises/model/attempt.ts';
import type { Level, Skill } from '../../../src/exercises/model/skills.ts';
import { type Entry, type Fact, GUEST, type Source } from '../../../src/pupil/model/facts.ts';

export const answer = (
  skill: Skill,
  result: Attempt['result'],
  level: Level = 1,
  source: Source = 'practice',
): Entry => ({ type: 'attempt', skill, kind: 'any-kind', level, result, source });

export const times = <T>(count: number, item: T): T[] => Array.from({ length: count }, () => item);

export const started = (lesson: string): Entry[] => [
  { type: 'activity', lesson, activity: 'first', done: 1, of: 3 },
];

export const finished = (lesson: string): Entry[] => [
  ...started(lesson),
  { type: 'lesson', lesson, done: 4, of: 4 },
];

export const mastered = (skill: Skill): Entry[] => times(3, answer(skill, 'alone', 2, 'mix'));

export const workFrom = (...entries: (Entry | Entry[])[]): Fact[] =>
  entries.flat().map((entry, at) => ({ ...entry, id: `fact-${at}`, at, profile: GUEST }));
