import { expect, test } from 'vitest';
import { SKILLS } from '../../../src/exercises/model/skills.ts';
import { dueSkills } from '../../../src/pupil/model/due.ts';
import { answer, mastered, times, workFrom } from './work.ts';

const on = (date: number, hour = 9): number => new Date(2026, 2, date, hour).getTime();
const dated = (at: number, ...facts) => workFrom(...facts).map((fact) => ({ ...fact, at }));

test('a skill rests for longer the better it is known, and a miss brings it back', () => {
  const work = dated(
    on(1, 23),
    mastered('counting'),
    times(3, answer('comparing', 'alone')),
    answer('adding', 'alone'),
    [...mastered('patterns'), answer('patterns', 'wrong')],
  );
  expect([1, 2, 3, 8].map((date) => dueSkills(work, SKILLS, on(date)))).toEqual([
    [],
    ['adding', 'patterns'],
    ['adding', 'patterns', 'comparing'],
    ['adding', 'patterns', 'comparing', 'counting'],
  ]);
});

test('an answer dated a year ahead does not rest for a year', () => {
  expect(dueSkills(dated(on(366), answer('adding', 'alone')), SKILLS, on(2))).toEqual(['adding']);
});
