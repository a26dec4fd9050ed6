import { expect, test } from 'vitest';
import { SKILLS } from '../../../../src/exercises/model/skills.ts';
import { marking } from '../../../../src/features/record/model/marking.ts';
import { classFrom } from '../../../../src/features/record/model/school-class.ts';
import { tableOf } from '../../../../src/features/record/model/table.ts';
import {
  commonestSlips,
  neededSkill,
  whatNext,
} from '../../../../src/features/record/model/what-next.ts';
import { classOf, DAY_MS, marked, NOON, tableFrom, withChange } from './school.ts';

const handIn = (pupil, results, slip = undefined) => ({
  type: 'hand-in',
  pupil,
  assignment: 'first',
  answers: results.map((result) => ({ skill: 'counting', result, slip })),
});
const after = (...facts) =>
  facts.reduce(
    (log, fact, day) => withChange(log, [fact], NOON + day * DAY_MS),
    classOf(['Ama', 'Kofi', 'Esi']),
  );
const firstCell = (log, work = undefined) => tableFrom(log, work)[0].cells[0];

test.each([
  [['alone', 'alone', 'alone', 'wrong'], 'alone'],
  [['alone', 'alone', 'helped', 'helped'], 'helped'],
  [['helped', 'helped', 'wrong', 'wrong'], 'helped'],
  [['alone', 'wrong', 'wrong', 'wrong'], 'not-yet'],
])('handing in %s gives the mark %s', (results, mark) => {
  expect(firstCell(after(handIn('Ama', results))).shown).toMatchObject({ mark, source: 'hand-in' });
});

test('the teacher’s mark wins, and only newer work against it is flagged', () => {
  const [own, work] = [marked('Ama', 'counting', 'alone'), handIn('Ama', ['wrong'])];
  expect(firstCell(after(work, own))).toMatchObject({
    shown: { mark: 'alone' },
    against: undefined,
  });
  expect(firstCell(after(own, work))).toMatchObject({
    shown: { mark: 'alone', day: '2026-03-09' },
    against: { mark: 'not-yet', day: '2026-03-10' },
  });
  expect(firstCell(after(own, work, own)).against).toBeUndefined();
  expect(firstCell(after(own, handIn('Ama', ['alone']))).against).toBeUndefined();
  expect(firstCell(after(own, work, marked('Ama', 'counting', null))).shown.mark).toBe('not-yet');
});

test('the same code counts once for one pupil, and again for another', () => {
  const table = tableFrom(after(...['Ama', 'Ama', 'Kofi'].map((name) => handIn(name, ['alone']))));
  expect(table.map(({ cells }) => cells[0].history.length)).toEqual([1, 1, 0]);
});

test('a linked profile gives a mark from its last five answers, once it has three', () => {
  const work = (results) =>
    new Map([['fish', results.map((result, n) => ({ skill: 'counting', result, at: NOON + n }))]]);
  const linked = after({ type: 'link', pupil: 'Ama', profile: 'fish' });
  const improving = work(['wrong', 'wrong', 'wrong', 'alone', 'alone', 'alone', 'alone']);
  expect(firstCell(linked, improving).shown).toMatchObject({ mark: 'alone', source: 'profile' });
  expect(firstCell(linked, work(['alone', 'alone'])).shown).toBeUndefined();
  expect(firstCell(after(), improving).shown).toBeUndefined();
});

test('the same mark twice in a day is one change, and on another day two', () => {
  const [ama] = tableFrom(after(marked('Ama', 'counting', 'alone')));
  expect(marking(ama, 'counting', 'alone', '2026-03-09')).toEqual([]);
  expect(marking(ama, 'counting', 'alone', '2026-03-10')).toHaveLength(1);
  expect(marking(ama, 'adding', null, '2026-03-09')).toEqual([]);
});

test('a mark renews its pupil’s row and no other', () => {
  const log = after(marked('Ama', 'counting', 'alone'));
  const before = tableFrom(log);
  const later = withChange(log, [marked('Kofi', 'adding', 'helped')], NOON + DAY_MS);
  const table = tableOf(classFrom(later), new Map(), before);
  expect(table).toEqual(tableFrom(later));
  expect(table.map((row, index) => row === before[index])).toEqual([true, false, true]);
});

test('a pupil needs their first weak skill, or the one after their last', () => {
  const needs = (...facts) => neededSkill(tableFrom(after(...facts))[0]);
  expect(needs(marked('Ama', 'adding', 'alone'))).toBe('tens-and-ones');
  expect(needs(marked('Ama', 'adding', 'not-yet'), marked('Ama', 'comparing', 'helped'))).toBe(
    'comparing',
  );
  expect(needs(marked('Ama', SKILLS.at(-1), 'alone'))).toBe('counting');
  expect(needs(...SKILLS.map((skill) => marked('Ama', skill, 'alone')))).toBeUndefined();
});

test('pupils are grouped by need, and a slip is counted once for each', () => {
  const table = tableFrom(
    after(
      handIn('Ama', ['wrong', 'wrong', 'wrong'], 'skips-house'),
      handIn('Kofi', ['wrong'], 'skips-house'),
    ),
  );
  const { groups, unmarked } = whatNext(table);
  expect(groups).toMatchObject([
    { skill: 'counting', slips: [{ slip: 'skips-house', pupils: 2 }] },
  ]);
  expect(unmarked.map(({ pupil }) => pupil.name)).toEqual(['Esi']);
});

test('a slip is forgotten once the pupil can do the skill alone', () => {
  const log = after(handIn('Ama', ['wrong'], 'skips-house'), marked('Ama', 'counting', 'alone'));
  expect(commonestSlips(tableFrom(log))).toEqual([]);
});
