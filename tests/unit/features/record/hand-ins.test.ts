import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SLIPS } from '../../../../src/exercises/model/slips.ts';
import { addressOf, readCode, withSlips } from '../../../../src/features/assignment/index.ts';
import { handInLink } from '../../../../src/features/assignment/model/hand-in-link.ts';
import { mayLackSlips } from '../../../../src/features/record/model/hand-ins.ts';
import { nextUndo } from '../../../../src/features/record/model/log.ts';
import { handingIn } from '../../../../src/features/record/model/marking.ts';
import { classFrom } from '../../../../src/features/record/model/school-class.ts';
import { tableOf } from '../../../../src/features/record/model/table.ts';
import { commonestSlips } from '../../../../src/features/record/model/what-next.ts';
import { classOf, DAY_MS, NOON, tableFrom, withChange } from './school.ts';

const wrong = (slip) => ({ skill: 'counting', result: 'wrong', ...(slip && { slip }) });

/** The same answers as the table gets them by each way. */
function handedIn(answers) {
  const set = { skills: ['counting'], level: 1, questions: answers.length, set: 7, edition: 2 };
  const link = new URLSearchParams(handInLink(set, answers).split('#')[1]);
  const [assignment, coded] = [addressOf(set), readCode(set, link.get('code')).value];
  return {
    typed: { assignment, answers: coded },
    scanned: { assignment, answers: withSlips(coded, link.get('slips')), scanned: true },
    slips: link.get('slips'),
  };
}
const takeIn = (log, row, work) => withChange(log, handingIn(tableFrom(log)[row], work));

test('a scan brings every slip, and counts once with the typed code in either order', async () => {
  const answer = fc.oneof(
    fc.constantFrom(...SLIPS, undefined).map(wrong),
    fc.constant({ skill: 'counting', result: 'alone' }),
  );
  await fc.assert(
    fc.property(fc.array(answer, { minLength: 1, maxLength: 16 }), (answers) => {
      const { typed, scanned } = handedIn(answers);
      for (const ways of [
        [typed, scanned],
        [scanned, typed],
      ]) {
        const [ama] = tableFrom(ways.reduce((log, work) => takeIn(log, 0, work), classOf(['Ama'])));
        expect(ama.answers).toEqual(answers);
        expect(ama.pupil.handIns.filter(mayLackSlips)).toEqual([]);
      }
    }),
  );
});

test('slips that are cut short, or are not the code’s, are passed over', () => {
  const { typed, slips } = handedIn(['drops-two', 'wrong-way'].map(wrong));
  for (const other of ['', slips.slice(0, -1), '11', `${slips[0]}%`]) {
    expect(withSlips(typed.answers, other), other).toBeUndefined();
  }
  expect(mayLackSlips(typed)).toBe(true);
});

test('the commonest slips hold every one that all the pupils made', () => {
  const made = SLIPS.slice(0, 4);
  const { scanned } = handedIn([made[0], ...made].map(wrong));
  const log = takeIn(takeIn(classOf(['Ama', 'Kofi']), 0, scanned), 1, scanned);
  expect(commonestSlips(tableFrom(log))).toEqual(made.map((slip) => ({ slip, pupils: 2 })));
});

test('a result moves to another pupil with its date, or is removed, and undo brings it back', () => {
  const { typed } = handedIn([wrong('drops-two')]);
  const log = takeIn(classOf(['Ama', 'Kofi']), 0, typed);
  const handOver = (to) =>
    withChange(log, [{ type: 'hand-over', pupil: 'Ama', ...typed, to }], NOON + DAY_MS);
  const days = (later) =>
    tableOf(classFrom(later), new Map(), tableFrom(log)).map(({ cells }) => cells[0].shown?.day);
  expect(days(handOver('Kofi'))).toEqual([undefined, '2026-03-09']);
  const without = handOver(null);
  expect(days(without)).toEqual([undefined, undefined]);
  expect(days(withChange(without, [nextUndo(without).fact]))).toEqual(['2026-03-09', undefined]);
  expect(days(takeIn(without, 0, typed))).toEqual(['2026-03-09', undefined]);
});
