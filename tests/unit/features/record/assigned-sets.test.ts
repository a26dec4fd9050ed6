import { expect, test } from 'vitest';
import {
  addressOf,
  questionsOf,
  readAssignment,
} from '../../../../src/features/assignment/index.ts';
import { handInLink } from '../../../../src/features/assignment/model/hand-in-link.ts';
import {
  assignmentSummary,
  assignmentTitle,
} from '../../../../src/features/assignment/ui/wording.ts';
import { exportCsv } from '../../../../src/features/record/model/export.ts';
import { recordsFrom } from '../../../../src/features/record/model/records.ts';
import { classOfScan, scannedAssignment } from '../../../../src/features/record/model/scans.ts';
import { summaryOf } from '../../../../src/features/record/model/summary.ts';
import { cellAt } from '../../../../src/features/record/model/table.ts';
import { questionKey } from '../../../../src/features/record/ui/answers.ts';
import { readRoute } from '../../../../src/features/record/ui/route.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';
import { assigned, CHAIN, drawn, setOf } from '../assignment/made.ts';
import { classOf, openedFrom, tableFrom, withChange } from './school.ts';

const t = translatorFor('en');

const FRIDAY = assigned(
  setOf(
    [drawn('adding', 3), drawn('adding', 2), CHAIN, drawn('counting', 3), drawn('adding', 3)],
    '=1+1',
  ),
);
const GAME = assigned(setOf([CHAIN], ''));

const answersTo = (assignment, results) =>
  questionsOf(assignment).map(({ skill }, n) => ({ skill, result: results[n] ?? 'alone' }));

const given = (assignment, classId = '2b') =>
  withChange(
    classOf(['Ama'], classId),
    [{ type: 'assignment', assignment: addressOf(assignment), present: true }],
    undefined,
    classId,
  );

function handedIn(assignment, results) {
  const work = { assignment: addressOf(assignment), answers: answersTo(assignment, results) };
  return withChange(given(assignment), [{ type: 'hand-in', pupil: 'Ama', ...work }]);
}

const scanOf = (assignment) =>
  readRoute(handInLink(assignment, answersTo(assignment, [])).split('#')[1], false).scanned;

test('a mark rests on the questions that are evidence, at the lowest of their levels', () => {
  const [ama] = tableFrom(handedIn(FRIDAY, ['alone', 'alone', 'wrong', 'wrong', 'alone']));
  expect(cellAt(ama, 'adding').shown).toMatchObject({
    mark: 'alone',
    level: 2,
    answers: { length: 3 },
  });
  expect(cellAt(ama, 'counting').shown).toMatchObject({ mark: 'not-yet', level: 3 });
});

test('a set of only the game is handed in, and marks nothing', () => {
  const [ama] = tableFrom(handedIn(GAME, ['alone']));
  expect(ama.pupil.handIns).toHaveLength(1);
  expect(ama.cells.flatMap(({ history }) => history)).toEqual([]);
});

test('an export holds a set’s marks, and never its title', async () => {
  const csv = await exportCsv(openedFrom(handedIn(FRIDAY, [])), t, 'en').text();
  expect(csv.split('\r\n')[1].split(',').filter(Boolean)).toEqual([
    'Ama',
    'alone',
    'alone',
    '2026-03-09',
    '2026-03-09',
    '3',
    '2',
    '0',
  ]);
});

test('the results say which questions are of which skill, and which move no mark', () => {
  expect(questionKey(t, questionsOf(FRIDAY))).toBe(
    '1–2 Adding · 3 The game (changes no mark) · 4 Counting · 5 Adding',
  );
});

test('a set goes by its number, with or without a title', () => {
  expect(assignmentSummary(t, FRIDAY)).toBe(`Assignment ${FRIDAY.set} · 5 questions`);
  expect([assignmentTitle(t, GAME), assignmentSummary(t, GAME)]).toEqual([
    `Assignment ${GAME.set}`,
    '1 question',
  ]);
});

test('a scan finds its set among the class’s, or says why not', () => {
  const addresses = [GAME, FRIDAY].map(addressOf);
  expect(scannedAssignment(addresses, scanOf(FRIDAY)).value).toEqual(FRIDAY);
  expect(scannedAssignment([addressOf(GAME)], scanOf(FRIDAY)).error.id).toBe('work-scan-unknown');
  expect(scannedAssignment(addresses, 'skills=adding&code=2').error.id).toBe('work-scan-broken');
  const plain = readAssignment('skills=adding&level=1&questions=3&set=7').value;
  expect(scannedAssignment([], scanOf(plain)).value).toEqual(plain);
});

test('a scan stays in the open class if that has the set, and else opens one that has', () => {
  const classes = [given(GAME, '1a'), given(FRIDAY, '2b'), given(FRIDAY, '3c')];
  const opened = (classId) =>
    classOfScan(
      recordsFrom(
        classes.map((log) => summaryOf(log)),
        { classId },
      ),
      scanOf(FRIDAY),
    );
  expect(['1a', '2b', '3c'].map(opened)).toEqual(['2b', '2b', '3c']);
});
