import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { KINDS } from '../../../../src/exercises/model/catalogue.ts';
import { editionWith, LATEST_EDITION } from '../../../../src/exercises/model/editions.ts';
import { lookOf } from '../../../../src/exercises/model/kind.ts';
import { RESULTS } from '../../../../src/exercises/model/marked-answer.ts';
import { LEVELS, SKILLS } from '../../../../src/exercises/model/skills.ts';
import { SLIPS } from '../../../../src/exercises/model/slips.ts';
import { COURSE } from '../../../../src/exercises/model/units.ts';
import {
  addressOf,
  questionSkills,
  readAssignment,
} from '../../../../src/features/assignment/model/assignment.ts';
import { inAskingOrder } from '../../../../src/features/assignment/model/drawn.ts';
import {
  readCode,
  spacedCode,
  writeCode,
} from '../../../../src/features/assignment/model/hand-in-code.ts';
import { assignedRound } from '../../../../src/features/assignment/model/sitting.ts';
import { range } from '../../../../src/shared/lists.ts';

const SYMBOLS = [...'2346789ACDEFHJKMNPRTWXY'];
const LONGEST = { skills: ['counting', 'adding'], level: 2, questions: 16, set: 4821, edition: 1 };
const ANSWERS = questionSkills(LONGEST).map((skill, n) => ({ skill, result: RESULTS[n % 3] }));
const CODE = writeCode(LONGEST, ANSWERS);

const sittings = fc.integer({ min: 1, max: 16 }).chain((questions) =>
  fc.record({
    assignment: fc
      .record({
        skills: fc.subarray([...SKILLS], { minLength: 1, maxLength: questions }).map(inAskingOrder),
        level: fc.constantFrom(1, 2, 3),
        questions: fc.constant(questions),
        edition: fc.integer({ min: 1, max: LATEST_EDITION }),
        set: fc.integer({ min: 1, max: 9999 }),
      })
      .map((drawn) => ({ ...drawn, edition: editionWith(drawn.skills, drawn.edition) })),
    results: fc.array(fc.constantFrom(...RESULTS), { minLength: questions, maxLength: questions }),
    slipped: fc.integer({ min: -1, max: questions - 1 }),
    slip: fc.constantFrom(...SLIPS),
  }),
);

test('any assignment survives its link, and any answers their code of at most 12 symbols', async () => {
  await fc.assert(
    fc.property(sittings, ({ assignment, results, slipped, slip }) => {
      expect(readAssignment(`?${addressOf(assignment)}&from=chat`).value).toEqual(assignment);
      expect([...new Set(questionSkills(assignment))]).toEqual(assignment.skills);
      const answers = questionSkills(assignment).map((skill, n) => ({
        skill,
        result: results[n],
        slip: n === slipped ? slip : undefined,
      }));
      const code = writeCode(assignment, answers);
      expect(code).toMatch(/^[^01IOLQ5SBGZUV]{6,12}$/);
      expect(readCode(assignment, code).value).toEqual(answers);
    }),
    { numRuns: 300 },
  );
});

test('codes and the order of slips are permanent', () => {
  expect([CODE, writeCode(LONGEST, ANSWERS.with(15, { result: 'wrong', slip: 'wrong-way' }))])
    .toMatchInlineSnapshot(`
    [
      "RRKE7R6HHT68",
      "A3TKHC63MCER",
    ]
  `);
  expect(SLIPS.slice(0, 15).join()).toMatchInlineSnapshot(
    `"counts-lifted-house,sows-into-store,refills-start,skips-house,drops-two,wrong-way,reads-far-row-backwards,tests-before-drop,captures-own-side,chain-forwards,chain-jumps-gap,chain-stops-early,counts-houses,gives-total,swaps-tens-and-ones"`,
  );
  expect(SLIPS.length).toBeLessThanOrEqual(63);
});

test('a code may be typed in small letters, with spaces or dashes, or with B for 8', () => {
  const misread = CODE.replaceAll('8', 'B').replaceAll('6', 'G').replaceAll('2', 'Z');
  for (const typed of [` ${spacedCode(CODE).toLowerCase()}.`, [...CODE].join('-'), misread]) {
    expect(readCode(LONGEST, typed).value).toEqual(ANSWERS);
  }
});

test('every wrong symbol and every swap of two is refused', () => {
  const symbols = [...CODE];
  const mistyped = symbols.flatMap((_, at) => [
    ...SYMBOLS.map((symbol) => symbols.with(at, symbol).join('')),
    ...symbols.map((other, to) => symbols.with(at, other).with(to, symbols[at]).join('')),
  ]);
  expect([...new Set(mistyped.filter((code) => readCode(LONGEST, code).ok))]).toEqual([CODE]);
});

test('a refusal names its cause', () => {
  expect(readCode(LONGEST, CODE.slice(1)).error.values).toEqual({ wanted: 12, typed: 11 });
  expect(readCode(LONGEST, `O${CODE.slice(1)}`).error.values).toEqual({ symbol: 'O' });
});

test('a code is refused by a thousand other assignments', () => {
  const others = range(1, 1000).map((set) => ({ ...LONGEST, set }));
  others.push({ ...LONGEST, level: 1 }, { ...LONGEST, skills: ['adding'] });
  expect(others.filter((other) => readCode(other, CODE).ok)).toEqual([]);
});

test.each([
  ['skills=juggling&level=1&questions=8&set=5', 'skills'],
  ['skills=adding&level=4&questions=8&set=5', 'level'],
  ['skills=adding&level=1&questions=17&set=5', 'questions'],
  ['skills=adding,counting&level=1&questions=1&set=5', 'questions'],
  ['skills=adding&level=1&questions=8&se', 'set'],
])('the link %s is broken in its %s', (address, part) => {
  expect(readAssignment(address).error.values).toEqual({ part });
});

test('skills are asked as they are taught, but a released link keeps its order', () => {
  const asked = (skills) => readAssignment(`skills=${skills}&level=1&questions=8&set=5`).value;
  expect(asked('reasoning-with-data,patterns')).toMatchObject({
    skills: ['patterns', 'reasoning-with-data'],
    edition: 1,
  });
  expect(asked('patterns,fractions,number-bonds,reasoning-with-data')).toMatchObject({
    skills: ['number-bonds', 'reasoning-with-data', 'fractions', 'patterns'],
    edition: 2,
  });
});

test.each(COURSE)(
  'every pupil gets the same questions in %s, which its code stands for',
  (skill) => {
    for (const level of LEVELS) {
      const skills = inAskingOrder(['counting', skill]);
      const assignment = { ...LONGEST, skills, level, edition: LATEST_EDITION };
      const dealt = () => {
        const round = assignedRound(assignment, KINDS);
        return range(0, 15).map((done) => round.deal(Array(done).fill('alone')));
      };
      expect(dealt().map(lookOf)).toEqual(dealt().map(lookOf));
      const answers = dealt().map(({ skill }, n) => ({ skill, result: RESULTS[n % 3] }));
      expect(answers.at(-1).skill).toBe(skill);
      expect(readCode(assignment, writeCode(assignment, answers)).value).toEqual(answers);
    }
  },
);
