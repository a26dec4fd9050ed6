import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { encode } from 'uqr';
import { expect, it } from 'vitest';
import { EVERY_KIND } from '../../../../src/exercises/model/catalogue.ts';
import { LATEST_EDITION } from '../../../../src/exercises/model/editions.ts';
import { LEVELS, SKILLS } from '../../../../src/exercises/model/skills.ts';
import { THEMES } from '../../../../src/features/puzzles/index.ts';
import {
  EMPTY_SET,
  exercisesOf,
  MOST,
  readSet,
  setAddress,
  setInAddress,
  writeSet,
} from '../../../../src/features/sets/index.ts';
import { ASKS } from '../../../../src/features/sets/model/question-set.ts';
import { startPosition } from '../../../../src/rules/index.ts';
import { range } from '../../../../src/shared/lists.ts';
import { cleanName, cutTo } from '../../../../src/shared/text.ts';
import { fingerprint } from '../../../content/fingerprint.ts';
import { anyPosition } from '../../positions.ts';

const SYMBOLS = [...'0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_'];
const LINKS = JSON.parse(readFileSync('tests/fixtures/sets-2.json', 'utf8'));

const anyText = (most) =>
  fc
    .string({ unit: fc.constantFrom(...'aZ ő’<&#%=+😀'), maxLength: most, size: 'max' })
    .map(cleanName);
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const common = {
  level: fc.constantFrom(...LEVELS),
  words: anyText(MOST.allWords / MOST.questions),
};
const ofKind = { ...common, skill: fc.constantFrom(...SKILLS), kind: fc.nat(63) };
const anyQuestion = fc.oneof(
  record({
    ...common,
    from: fc.constant('board'),
    board: anyPosition.map(({ houses, stores }) => ({ houses, stores })),
    ask: fc.constantFrom(...ASKS),
    house: fc.nat(5),
  }),
  record({
    ...common,
    from: fc.constant('stock'),
    theme: fc.constantFrom(...THEMES),
    number: fc.nat(63),
  }),
  record({ ...ofKind, from: fc.constant('drawn'), seed: fc.nat(MOST.number) }),
  record({
    ...ofKind,
    from: fc.constant('numbers'),
    numbers: fc.array(fc.nat(MOST.number), { maxLength: 3 }),
  }),
);
const anySet = record({
  edition: fc.integer({ min: 1, max: LATEST_EDITION }),
  title: anyText(MOST.title),
  questions: fc.array(anyQuestion, { maxLength: MOST.questions, size: 'max' }),
});

const { houses, stores } = startPosition();
const LANDING = {
  from: 'board',
  board: { houses, stores },
  ask: 'landing',
  house: 0,
  level: 1,
  words: '',
};
const setOf = (...questions) => ({ ...EMPTY_SET, questions });
const faultOf = (code) => readSet(code).error?.id;

it('any set survives its link, even with a message’s full stop after it', async () => {
  await fc.assert(
    fc.property(anySet, fc.constantFrom('', '.', ').'), (set, after) => {
      const link = new URL(`https://example.org/en/set.html#${setAddress(set)}${after}`);
      expect(setInAddress(link.hash).value).toEqual(set);
    }),
  );
});

it('every cut says that it is cut', async () => {
  for (const code of await fc.sample(anySet.map(writeSet), { numRuns: 20 })) {
    const faults = range(0, code.length - 1).map((length) => faultOf(code.slice(0, length)));
    expect(new Set(faults)).toEqual(new Set(['set-cut']));
  }
});

it('any one changed symbol is refused', async () => {
  for (const code of await fc.sample(
    anySet.map(writeSet).filter(({ length }) => length < 150),
    { numRuns: 4 },
  )) {
    const changed = [...code].flatMap((old, at) =>
      [...SYMBOLS, ' ', 'é']
        .filter((symbol) => symbol !== old)
        .map((symbol) => [...code].with(at, symbol).join('')),
    );
    expect(changed.filter((other) => readSet(other).ok)).toEqual([]);
  }
});

it('a line break in the words does not move them to the next question', () => {
  const { questions } = readSet(writeSet(setOf({ ...LANDING, words: 'one\ntwo' }, LANDING))).value;
  expect(questions.map(({ words }) => words)).toEqual(['one two', '']);
});

it.each([
  ['17 questions', setOf(...Array(17).fill(LANDING))],
  ['a long title', { ...EMPTY_SET, title: 'a'.repeat(MOST.title + 1) }],
  ['long words', setOf({ ...LANDING, words: 'a'.repeat(MOST.words + 1) })],
  ['49 seeds', setOf({ ...LANDING, board: { houses, stores: { south: 1, north: 0 } } })],
])('a sound link with %s is refused', (_, set) => {
  expect(faultOf(writeSet(set))).toBe('set-altered');
});

it('a later edition, or a question that this copy cannot ask, is said to be newer', () => {
  expect(faultOf(writeSet({ ...EMPTY_SET, edition: LATEST_EDITION + 1 }))).toBe('set-newer');
  const common = { level: 1, words: '' };
  for (const question of [
    { ...LANDING, ask: 'win' },
    { ...common, from: 'stock', theme: 'win', number: 63 },
    { ...common, from: 'drawn', skill: 'adding', kind: 63, seed: 1 },
    { ...common, from: 'numbers', skill: 'counting', kind: 0, numbers: [] },
    { ...common, from: 'numbers', skill: 'number-bonds', kind: 0, numbers: [1, 4095] },
  ]) {
    expect(exercisesOf(setOf(question), EVERY_KIND).error.id).toBe('set-newer');
  }
});

// Teachers have printed and sent such links, so this file never changes.
it.each(LINKS)(
  '“$title” gives the questions that it always has',
  ({ code, title, words, questions }) => {
    const set = readSet(code).value;
    const exercises = exercisesOf(set, EVERY_KIND).value;
    expect([set.title, exercises.flatMap((one) => one.words ?? [])]).toEqual([title, words]);
    expect(fingerprint(exercises).split('; ')).toEqual(questions);
    expect(writeSet(set)).toBe(code);
  },
);

it('the fullest set in Hungarian fits the QR code that docs/sets.md measured', () => {
  const prose = 'Hétfőn körbeültünk, és mindenki tíz magot kapott. Számold meg a mezőket! '.repeat(
    2,
  );
  const questions = range(1, MOST.questions).map((number) => ({
    ...LANDING,
    words: number <= MOST.allWords / MOST.words ? cutTo(prose, MOST.words) : '',
  }));
  const address = setAddress({ ...EMPTY_SET, title: cutTo(prose, MOST.title), questions });
  const link = `https://a-school.example.org/oware-lessons/hu/assignment.html#${address}`;
  expect(encode(link).version).toBeLessThanOrEqual(18);
});
