import * as fc from 'fast-check';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { EVERY_KIND } from '../../../../src/exercises/model/catalogue.ts';
import { RESULTS } from '../../../../src/exercises/model/marked-answer.ts';
import { LEVELS, SKILLS } from '../../../../src/exercises/model/skills.ts';
import {
  addressOf,
  pupilsLink,
  questionsOf,
  readAssignment,
  readCode,
} from '../../../../src/features/assignment/index.ts';
import { writeCode } from '../../../../src/features/assignment/model/hand-in-code.ts';
import { handInLink } from '../../../../src/features/assignment/model/hand-in-link.ts';
import { keyOfSitting, sittingRound } from '../../../../src/features/assignment/model/sitting.ts';
import { exercisesOf, setAddress } from '../../../../src/features/sets/index.ts';
import { range } from '../../../../src/shared/lists.ts';
import { assigned, CHAIN, drawn, onBoard, setOf } from './made.ts';

const SET = setOf([drawn('adding', 2), CHAIN, onBoard('landing', 3), onBoard('captured')]);
const FRIDAY = assigned(SET);

const answersTo = (assignment) =>
  questionsOf(assignment).map(({ skill }, n) => ({ skill, result: RESULTS[n % 3] }));

test('any set survives its pupils’ link, and any answers their code', async () => {
  const question = fc.oneof(
    fc
      .tuple(fc.constantFrom(...SKILLS), fc.constantFrom(...LEVELS), fc.nat(4095))
      .map((of) => drawn(...of)),
    fc.constantFrom(CHAIN, onBoard('landing')),
  );
  const sat = fc.array(fc.tuple(question, fc.constantFrom(...RESULTS)), {
    minLength: 1,
    maxLength: 16,
    size: 'max',
  });
  await fc.assert(
    fc.property(sat, fc.string({ unit: 'binary', maxLength: 10 }), (pairs, title) => {
      const questions = pairs.map(([question]) => question);
      const assignment = assigned(setOf(questions, title.replaceAll('\n', '')));
      const { hash } = new URL(pupilsLink(assignment), 'file:///');
      expect(readAssignment(hash).value).toEqual(assignment);
      const answers = questionsOf(assignment).map(({ skill }, n) => ({
        skill,
        result: pairs[n][1],
      }));
      expect(readCode(assignment, writeCode(assignment, answers)).value).toEqual(answers);
    }),
  );
});

test('the table knows each question as the pupil meets it, in two tries', () => {
  const exercises = exercisesOf(SET, EVERY_KIND).value;
  expect(questionsOf(FRIDAY)).toEqual(
    exercises.map(({ skill, level, uncounted }) => ({ skill, level, isEvidence: !uncounted })),
  );
  expect(sittingRound(exercises)).toMatchObject({ length: 4, tries: 2 });
});

test('a set’s number, sitting and hand-in link are permanent', () => {
  expect([FRIDAY.set, keyOfSitting(FRIDAY), handInLink(FRIDAY, answersTo(FRIDAY))])
    .toMatchInlineSnapshot(`
    [
      7446,
      "assignment of=01r1lpt",
      "record.html#of=01r1lpt&code=MH2A38TC&slips=0000",
    ]
  `);
});

test('a released assignment keeps its link, its sitting and its hand-in link', () => {
  const address = 'edition=2&skills=adding&level=1&questions=3&set=4821';
  const assignment = readAssignment(address).value;
  expect(pupilsLink(assignment)).toBe(`assignment.html?${address}`);
  expect(keyOfSitting(assignment)).toBe(`assignment ${address}`);
  expect(handInLink(assignment, answersTo(assignment))).toMatch(`record.html#${address}&code=`);
});

test('a code is refused by a thousand other sets, and by its own with another title', () => {
  const code = writeCode(FRIDAY, answersTo(FRIDAY));
  const others = range(8, 1007)
    .map((seed) => setOf(SET.questions.with(0, drawn('adding', 2, seed))))
    .concat({ ...SET, title: 'Monday' })
    .map(assigned);
  expect(others.filter((other) => readCode(other, code).ok)).toEqual([]);
  expect(new Set(others.map(keyOfSitting)).size).toBe(others.length);
});

test('the longest set is handed in by a QR code no finer than the plainest assignment’s', () => {
  const sizeOf = (assignment) =>
    encode(`https://school.example/oware/en/${handInLink(assignment, answersTo(assignment))}`).size;
  const questions = Array(16).fill({ ...onBoard('landing'), words: 'ő'.repeat(10) });
  const plain = readAssignment('skills=adding&level=1&questions=16&set=1').value;
  expect(sizeOf(assigned(setOf(questions, 'ő'.repeat(40))))).toBeLessThanOrEqual(sizeOf(plain));
});

test('a link that is cut, altered or empty says so, and a message’s full stop does no harm', () => {
  const address = addressOf(FRIDAY);
  const faultOf = (link) => readAssignment(link).error.id;
  expect(faultOf(address.slice(0, -1))).toBe('set-cut');
  expect(faultOf('made=')).toBe('set-cut');
  expect(faultOf(address.replace(/(?<=^.{12})./, '-'))).toBe('set-altered');
  expect(faultOf(setAddress(setOf([])))).toBe('assignment-empty');
  expect(readAssignment(`view=work&${address}.`).value).toEqual(FRIDAY);
});
