import { describe, expect, it } from 'vitest';
import { unitOf } from '../../../../src/exercises/model/units.ts';
import { classFrom } from '../../../../src/features/record/model/school-class.ts';
import { readTerm, termAddress } from '../../../../src/features/term/model/address.ts';
import { calendarOf } from '../../../../src/features/term/model/calendar.ts';
import {
  dueOf,
  isOpen,
  takingBack,
  termFor,
} from '../../../../src/features/term/model/class-term.ts';
import { amended, newTermFor } from '../../../../src/features/term/model/new-term.ts';
import { USUAL_TERM } from '../../../../src/features/term/model/term.ts';
import { onWorksheets, plansOf } from '../../../../src/features/term/model/week-work.ts';
import { classOf, DAY_MS, marked, NOON, withChange } from '../record/school.ts';

const termOf = (query) => readTerm(query).term;
const checked = (log, check, ama, yaw) =>
  withChange(log, [
    { type: 'check', check, form: check },
    { type: 'placing', pupil: 'Ama', check, standing: ama },
    { type: 'placing', pupil: 'Yaw', check, standing: yaw },
    { type: 'grouping', wanted: 2, starts: [ama, yaw] },
  ]);
const keeping = (log, term, gone, now = NOON) =>
  withChange(log, [{ type: 'term', address: termAddress(term), gone }], now);

const unplaced = classOf(['Ama', 'Yaw']);
const placed = checked(unplaced, 'start', 'count', 'tens');

describe('a class’s term', () => {
  it('keeps the groups that were guessed until there is a check', () => {
    expect(termFor(classFrom(unplaced))).toBeUndefined();
    expect(termFor(classFrom(keeping(unplaced, USUAL_TERM, 0)))).toEqual(USUAL_TERM);
    expect(termFor(classFrom(keeping(placed, USUAL_TERM, 0))).groups).toEqual(['count', 'tens']);
  });

  it('changes only in the weeks ahead after a new check', () => {
    const before = termOf('groups=count,tens');
    const after = termFor(classFrom(checked(keeping(placed, before, 30), 'middle', 'add', 'tens')));
    expect(after.regroupings).toEqual([{ from: 31, groups: ['add', 'tens'] }]);
    expect(calendarOf(after).slice(0, 30)).toEqual(calendarOf(before).slice(0, 30));
  });

  it('passes over the start check only within a fortnight of one', () => {
    const isChecked = (log, days) =>
      newTermFor(classFrom(log), USUAL_TERM, NOON + days * DAY_MS).isChecked;
    expect([isChecked(placed, 14), isChecked(placed, 15), isChecked(unplaced, 0)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('is dated by its last period, and not by a change to the weeks ahead', () => {
    const taught = keeping(keeping(placed, USUAL_TERM, 0), USUAL_TERM, 1);
    const next = (gone) => classFrom(keeping(taught, USUAL_TERM, gone, NOON + DAY_MS)).term.day;
    expect([next(0), next(1), next(2)]).toEqual([undefined, '2026-03-09', '2026-03-10']);
  });

  it('lets a missed day be taken back until a later period is held', () => {
    const soFar = { term: termOf('missed=3,6,7,8'), gone: 7 };
    expect(dueOf(soFar)).toBe(9);
    expect([3, 5, 6, 8, 59, 60].filter((number) => isOpen(soFar, number))).toEqual([6, 8, 59]);
    expect(dueOf(takingBack(soFar, 6))).toBe(6);
    expect(dueOf({ ...soFar, gone: 60 })).toBeUndefined();
  });
});

describe('a later term', () => {
  const alone = (pupil, skills) => skills.map((skill) => marked(pupil, skill, 'alone'));
  const log = withChange(placed, [
    ...alone('Ama', ['counting', 'one-to-one', 'comparing']),
    ...alone('Yaw', ['tens-and-ones']),
  ]);
  const after = (gone) =>
    newTermFor(classFrom(keeping(log, termOf('checked=yes'), gone)), USUAL_TERM, NOON);
  const lessons = (term) => calendarOf(term).flatMap((period) => plansOf([period]));

  it('goes on from the marks, and does not teach the game again', () => {
    expect(lessons(after(60)).slice(0, 3)).toEqual(['counting-on', 'subtracting', 'number-bonds']);
    expect(termOf(termAddress(after(60)))).toEqual(after(60));
  });

  it('goes back for a gap, and then passes over what the group can do', () => {
    const gapped = withChange(
      keeping(placed, USUAL_TERM, 60),
      alone('Yaw', ['subtracting', 'column-adding']),
    );
    const term = newTermFor(classFrom(gapped), { ...USUAL_TERM, weeks: 6 }, NOON);
    expect(
      lessons(termOf(termAddress(term)))
        .filter((skill) => unitOf(skill) === 'tens')
        .slice(0, 3),
    ).toEqual(['tens-and-ones', 'place-value', 'column-subtracting']);
  });

  it('goes back to level 1 for a group that can’t yet count', () =>
    expect(calendarOf(termOf('checked=yes&from=count-counting'))[0].marked).toMatchObject({
      does: 'teach',
      skill: 'counting',
      level: 1,
    }));

  it('follows its start check, and then holds still', () => {
    const moved = (gone) => {
      const kept = keeping(log, { ...after(60), isChecked: false }, gone);
      return termFor(classFrom(checked(kept, 'middle', 'add', 'tens'))).resumptions[0];
    };
    expect(moved(1)).toEqual({ group: 'add', skill: 'one-more' });
    expect(moved(2)).toEqual({ group: 'count', skill: 'counting-on' });
  });

  it('opens with the game until the class has had all three lessons', () =>
    expect([2, 3].map((gone) => lessons(after(gone))[0])).toEqual(['counting', 'counting-on']));

  it('does not teach the game to a group that is made during it', () =>
    expect(lessons(termOf('from=tens-subtracting&groups=tens&changes=9-count-add-tens'))).toEqual(
      expect.not.arrayContaining(['counting']),
    ));
});

it('forgets missed days when a term changes its size', () => {
  const term = termOf('missed=50&changes=31-tens');
  expect(amended(term, { isChecked: true })).toEqual({ ...term, isChecked: true });
  expect(amended(term, { weeks: 6 })).toMatchObject({ missed: [], regroupings: [] });
});

it('packs only a week’s plans, and no worksheet twice for a group', () => {
  const calendar = calendarOf(termOf('groups=count,tens&checked=yes'));
  const week = (number) => calendar.filter((period) => period.week === number);
  expect(plansOf(week(1))).toEqual(['counting', 'one-to-one', 'one-more', 'tens-and-ones']);
  expect(plansOf(week(12))).toEqual([]);
  const sheets = onWorksheets(calendar).map(({ group, skill, level }) => group + skill + level);
  expect(new Set(sheets).size).toBe(sheets.length);
});
