import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MARKS } from '../../../../src/features/record/model/facts.ts';
import { nextRedo, nextUndo } from '../../../../src/features/record/model/log.ts';
import { recordsFrom } from '../../../../src/features/record/model/records.ts';
import { classFrom } from '../../../../src/features/record/model/school-class.ts';
import { classOf, DAY_MS, marked, NOON, tableFrom, withChange } from './school.ts';

const mergeLogs = (...logs) => recordsFrom([...new Set(logs.flat())]).logs.get('2b');
const amasMark = (log) => tableFrom(log)[0].cells[0].shown?.mark;
const mark = (log, given, now = NOON) => withChange(log, [marked('Ama', 'counting', given)], now);
const undo = (log) => withChange(log, [nextUndo(log).fact]);
const redo = (log) => withChange(log, [nextRedo(log).fact]);

test('undo and redo walk back and forth as in an editor, whatever the order', async () => {
  const actions = fc.array(fc.constantFrom(...MARKS, 'undo', 'undo', 'redo'), { size: 'medium' });
  await fc.assert(
    fc.property(actions, (actions) => {
      let log = classOf(['Ama']);
      const done = [];
      let undone = [];
      for (const action of actions) {
        if (action === 'undo' && done.length > 0) {
          undone.push(done.pop());
          log = undo(log);
        } else if (action === 'redo' && undone.length > 0) {
          done.push(undone.pop());
          log = redo(log);
        } else if (action !== 'undo' && action !== 'redo') {
          done.push(action);
          undone = [];
          log = mark(log, action);
        }
        expect(amasMark(log)).toBe(done.at(-1));
        expect(Boolean(nextRedo(log))).toBe(undone.length > 0);
      }
    }),
    { numRuns: 40 },
  );
});

test('a removed pupil comes back with their marks', () => {
  const log = mark(classOf(['Ama', 'Kofi']), 'alone');
  const removed = withChange(log, [{ type: 'presence', pupil: 'Ama', present: false }]);
  expect(classFrom(removed).pupils.map(({ name }) => name)).toEqual(['Kofi']);
  expect(tableFrom(undo(removed))).toEqual(tableFrom(log));
});

test('a whole list is undone at once, and the class stays', () => {
  const log = undo(classOf(['Ama', 'Kofi']));
  expect(classFrom(log)).toMatchObject({ name: '2B', pupils: [] });
  expect(nextUndo(log)).toBeUndefined();
});

test('a mark made after the clock fell back still wins', () => {
  expect(amasMark(mark(mark(classOf(['Ama']), 'helped'), 'alone', 0))).toBe('alone');
});

test('two devices merge to the same log in either order, with nothing lost or doubled', () => {
  const start = classOf(['Ama']);
  const phone = mark(mark(start, 'not-yet', NOON + 10), 'alone', NOON + DAY_MS);
  const laptop = mark(start, 'helped', NOON + 10);
  const merged = mergeLogs(phone, laptop);
  expect(merged).toEqual(mergeLogs(laptop, phone));
  expect(mergeLogs(merged, phone)).toEqual(merged);
  expect(tableFrom(merged)[0].cells[0].history).toHaveLength(3);
  expect(amasMark(merged)).toBe('alone');
});
