import { expect, it } from 'vitest';
import { PARTS } from '../../../../src/features/plans/model/timetable.ts';
import { hashOf } from '../../../../src/features/record/index.ts';
import { lessonForAll, lessonOf, marksFor } from '../../../../src/features/teach/model/lesson.ts';
import { readPlace } from '../../../../src/features/teach/model/place.ts';
import { AT_HAND, stepsOf } from '../../../../src/features/teach/model/steps.ts';
import { readTerm } from '../../../../src/features/term/model/address.ts';
import { calendarOf } from '../../../../src/features/term/model/calendar.ts';

const namesOf = (lesson) => stepsOf(lesson).map(({ name }) => name);

function lessonsFor(groups) {
  const calendar = calendarOf(readTerm(`groups=${groups}`).term);
  return calendar.filter(({ is }) => is === 'groups').map((period) => lessonOf(period, calendar));
}

it('has all of a plan but its opening idea and its last question in steps, or at hand', () => {
  const inSteps = stepsOf(lessonForAll('adding')).flatMap(({ parts = [] }) => parts);
  const shown = [...inSteps, ...AT_HAND];
  expect(PARTS.filter((part) => !shown.includes(part))).toEqual(['game', 'exit']);
});

it('sets the others to work before the teacher’s group', () => {
  const lessons = lessonsFor('count,add,tens').filter(({ own }) => own.group === 'add');
  const start = ['opening', 'warm-up', 'group-count', 'group-tens'];
  const teaching = ['chalkboard', 'demonstration', 'demonstration-2', 'play', 'closing'];
  const [taught, practised] = [true, false].map((isTaught) =>
    lessons.find(({ own }) => (own.does === 'teach') === isTaught),
  );
  expect(namesOf(taught)).toEqual([...start, ...teaching, 'ticket']);
  expect(namesOf(practised)).toEqual([...start, 'group-add', 'ticket']);
});

it.each(['tens', 'count,beyond', 'count,add,tens,multiply'])(
  'needs at most eleven steps, each with its own name, for %s',
  (groups) => {
    for (const names of lessonsFor(groups).map(namesOf)) {
      expect(new Set(names).size).toBe(names.length);
      expect(names.length).toBeLessThanOrEqual(11);
    }
  },
);

it('opens the marks of just those who had the ticket', () => {
  const own = { group: 'tens', does: 'review', skill: 'place-value', level: 2 };
  expect(marksFor({ own })).toBe('record.html#view=mark&skill=place-value&group=tens&level=2');
  expect(marksFor(lessonForAll('adding'))).toBe('record.html#view=mark&skill=adding&level=1');
});

it('reads a place back from its address, and leaves out what it doesn’t know', () => {
  const place = { class: 'a b', period: 7, step: 'play', aside: 'slips' };
  expect(readPlace(hashOf(place))).toEqual(place);
  expect(readPlace('#period=soon&aside=exit')).toEqual({});
});
