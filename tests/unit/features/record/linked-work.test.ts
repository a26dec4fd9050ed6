import { describe, expect, test } from 'vitest';
import { handingIn, marking } from '../../../../src/features/record/model/marking.ts';
import { questionsIn } from '../../../../src/pupil/model/questions.ts';
import { orderAfter } from '../../../../src/shared/log/order.ts';
import { classOf, DAY_MS, marked, NOON, tableFrom, withChange } from './school.ts';

const NEXT_YEAR = NOON + 365 * DAY_MS;
const link = (pupil, profile = 'fish') => ({ type: 'link', pupil, profile });
const linked = withChange(classOf(['Ama', 'Kofi']), [link('Ama')]);

const TRY = { type: 'attempt', source: 'practice', skill: 'counting', kind: 'any', level: 1 };

/** Each question is the results of its tries. */
function withQuestions(work, at, ...questions) {
  const all = [...work];
  for (const tries of questions) {
    const question = `question ${all.length}`;
    for (const result of [tries].flat()) {
      all.push({
        ...TRY,
        id: `try ${all.length}`,
        question,
        result,
        at,
        order: orderAfter(all, at),
      });
    }
  }
  return all;
}
const five = (work, at, result) => withQuestions(work, at, ...Array(5).fill(result));
const amaIn = (log, work) => tableFrom(log, new Map([['fish', questionsIn(work)]]))[0];
const withMark = (log, work, mark, now) =>
  withChange(log, marking(amaIn(log, work), 'counting', mark, 'today'), now);

test('four questions of five alone is "alone", however many tries the fifth took', () => {
  const work = withQuestions([], NOON, 'alone', 'alone', 'alone', 'alone', [
    'wrong',
    'wrong',
    'helped',
  ]);
  expect(amaIn(linked, work).cells[0].shown).toMatchObject({ mark: 'alone', source: 'profile' });
});

describe('after one action with the clock a year ahead', () => {
  test('by the pupil, marking again settles the cell, and newer work unsettles it', () => {
    const work = five([], NEXT_YEAR, 'wrong');
    const log = withMark(linked, work, 'alone', NOON);
    expect(amaIn(log, work).cells[0].against).toBeUndefined();
    expect(amaIn(log, five(work, NOON, 'helped')).cells[0].against.mark).toBe('helped');
  });

  test('by the teacher, newer work still shows', () => {
    const log = withMark(linked, [], 'alone', NEXT_YEAR);
    expect(amaIn(log, five([], NOON, 'wrong')).cells[0].against.mark).toBe('not-yet');
  });

  test('the latest of a code and a profile counts', () => {
    const work = five([], NEXT_YEAR, 'wrong');
    const code = { assignment: 'first', answers: [{ skill: 'counting', result: 'alone' }] };
    const log = withChange(linked, handingIn(amaIn(linked, work), code));
    expect(amaIn(log, work).cells[0].shown.source).toBe('hand-in');
    expect(amaIn(log, five(work, NOON, 'helped')).cells[0].shown.source).toBe('profile');
  });
});

test('a mark from before the link is placed by its date, whatever the orders', () => {
  const ahead = withChange(classOf(['Ama']), [marked('Ama', 'adding', 'alone')], NEXT_YEAR);
  const log = withChange(withChange(ahead, [marked('Ama', 'counting', 'alone')]), [link('Ama')]);
  expect(amaIn(log, five([], NOON - DAY_MS, 'wrong')).cells[0].against).toBeUndefined();
  expect(amaIn(log, five([], NOON + DAY_MS, 'wrong')).cells[0].against.mark).toBe('not-yet');
});

test('a profile has one pupil, even if its last one was away when it moved', () => {
  const presence = (present) => ({ type: 'presence', pupil: 'Ama', present });
  const log = [presence(false), link('Kofi'), presence(true)].reduce(
    (log, fact) => withChange(log, [fact]),
    linked,
  );
  expect(tableFrom(log).map(({ pupil }) => pupil.profile)).toEqual([null, 'fish']);
});
