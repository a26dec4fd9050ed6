import { describe, expect, it } from 'vitest';
import { dayOf } from '../../../../src/features/record/model/days.ts';
import { classFrom } from '../../../../src/features/record/model/school-class.ts';
import { lessonOf } from '../../../../src/features/teach/model/lesson.ts';
import {
  missed,
  periodToShow,
  taught,
  todayOf,
} from '../../../../src/features/teach/model/today.ts';
import { classOf, DAY_MS, marked, NOON, withChange } from '../record/school.ts';

const on = (day) => NOON + day * DAY_MS;
const today = (log, day) => todayOf(classFrom(log), dayOf(on(day)));
const checked = (log, form, day, yaw = 'tens') =>
  withChange(
    log,
    [
      { type: 'check', check: `${form} ${day}`, form },
      { type: 'placing', pupil: 'Ama', check: `${form} ${day}`, standing: 'count' },
      { type: 'placing', pupil: 'Yaw', check: `${form} ${day}`, standing: yaw },
      { type: 'grouping', wanted: 2, starts: ['count', yaw] },
    ],
    on(day),
  );
const named = classOf(['Ama', 'Yaw']);
const placed = checked(named, 'start', -30);
const after = (gone, more = '') =>
  withChange(placed, [
    { type: 'term', address: `edition=2&weeks=6&periods=5&groups=count,tens${more}`, gone },
  ]);
const going = (how, log, day) =>
  withChange(log, how(today(log, day), today(log, day).due), on(day));
const numbers = ({ done, due }) => [done?.number, due?.number];

it('asks for a class, pupils, a check, groups and a term, in that order', () => {
  const halfChecked = withChange(named, [
    { type: 'check', check: 'first', form: 'start' },
    { type: 'placing', pupil: 'Ama', check: 'first', standing: 'count' },
  ]);
  const classes = [undefined, ...[classOf([]), named, halfChecked, placed].map(classFrom)];
  expect(classes.map((own) => todayOf(own, '2026-03-09').what)).toEqual([
    'class',
    'pupils',
    'check',
    'groups',
    'term',
  ]);
});

describe('a period that is taught', () => {
  const log = going(taught, after(6), 1);

  it('is done for the rest of that day', () => {
    expect([1, 2].map((day) => numbers(today(log, day)))).toEqual([
      [7, 8],
      [undefined, 8],
    ]);
  });

  it('goes by only once', () => {
    const { done } = today(log, 1);
    expect([taught, missed].map((how) => how(today(log, 1), done))).toEqual([[], []]);
  });

  it('is shown again only on that day, and only if the address names it', () => {
    const shown = (day, named) => periodToShow(today(log, day), named)?.number;
    expect([shown(1), shown(1, 7), shown(1, 8), shown(1, 20)]).toEqual([
      undefined,
      7,
      8,
      undefined,
    ]);
    expect([shown(2), shown(2, 7), shown(2, 20)]).toEqual([8, 8, 8]);
  });

  it('keeps its groups after a new check', () => {
    const regrouped = going(taught, checked(log, 'middle', 2, 'multiply'), 2);
    const groups = ({ work }) => work.map(({ group }) => group);
    expect(today(regrouped, 2).calendar.slice(6, 8).map(groups)).toEqual([
      ['count', 'tens'],
      ['count', 'multiply'],
    ]);
  });
});

it('moves a missed period’s work to the next', () => {
  const { work } = today(after(6), 1).due;
  const { done, due } = today(going(missed, after(6), 1), 1);
  expect([done.is, due.number, due.work]).toEqual(['missed', 8, work]);
});

it('passes over holidays that are in the calendar', () => {
  const log = after(6, '&missed=7,8');
  expect(numbers(today(log, 1))).toEqual([undefined, 9]);
  expect(numbers(today(going(taught, log, 1), 1))).toEqual([9, 10]);
});

describe('a check day', () => {
  it('is due until a result is entered, and then goes by', () => {
    expect(today(after(14), 3).due).toMatchObject({ number: 15, form: 'middle' });
    const log = checked(after(14), 'middle', 3);
    expect(numbers(today(log, 3))).toEqual([15, 16]);
    expect(numbers(today(going(taught, log, 4), 5))).toEqual([undefined, 17]);
  });

  it('is not passed over for last term’s check', () => {
    expect(today(after(0), 0).due).toMatchObject({ number: 1, form: 'start' });
    expect(numbers(today(checked(after(0), 'start', 0), 0))).toEqual([1, 2]);
  });

  it('ends the term', () => {
    expect(numbers(today(checked(after(29), 'end', 1), 2))).toEqual([undefined, undefined]);
  });
});

it('asks a gap of the teacher’s group in the warm-up', () => {
  const log = withChange(after(0), [marked('Yaw', 'doubles-and-halves', 'helped')]);
  const { calendar } = today(log, 0);
  const askedOf = (group) => {
    const period = calendar.find(({ marked }) => marked?.group === group);
    return lessonOf(period, calendar, classFrom(log)).earlier?.skill;
  };
  expect(askedOf('tens')).toBe('doubles-and-halves');
  expect(askedOf('count')).not.toBe('doubles-and-halves');
});

it('counts the pupils who have the teacher: the class, or one group', () => {
  const { calendar } = today(after(0), 0);
  const pupilsIn = (kind) => {
    const period = calendar.find(({ is }) => is === kind);
    return lessonOf(period, calendar, classFrom(after(0))).pupils;
  };
  expect([pupilsIn('together'), pupilsIn('groups')]).toEqual([2, 1]);
});
