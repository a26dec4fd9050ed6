import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { answerInWords } from '../../../../src/exercises/model/answer-words.ts';
import { EVERY_KIND, KINDS } from '../../../../src/exercises/model/catalogue.ts';
import { mark } from '../../../../src/exercises/model/marking.ts';
import { offerWith } from '../../../../src/features/sets/index.ts';
import { range } from '../../../../src/shared/lists.ts';
import { phrase } from '../../../../src/shared/messages/phrase.ts';
import { answersTo, ARITHMETIC, numbersOf, stepsOf } from '../../../content/answers.ts';
import { badWordsIn, english, faultsIn } from './proofs.ts';

/** The answer to each step, or false where the numbers must be refused. */
const TRUTHS = {
  'bond-numbers': (part, whole) => part < whole && [whole - part],
  'take-numbers': (whole, taken) => taken <= whole && [whole - taken],
  'double-number': (number) => [2 * number],
  'half-number': (number) => number % 2 === 0 && [number / 2],
  'ten-numbers': (one, other) => one + other <= 20 && [one + other],
  'read-houses': (number) => [number],
  'words-to-digits': (number) => [number],
  'column-sum': (one, other) => one + other < 1000 && [one + other],
  'column-difference': (one, other) => other <= one && [one - other],
  'table-fact': (one, other) => [one * other],
  'divide-numbers': (total, by) =>
    total >= 2 * by && total < 11 * by && [Math.floor(total / by), total % by].filter(Boolean),
  'part-numbers': (taken, parts, whole) =>
    taken < parts && whole % parts === 0 && [(whole * taken) / parts],
};

const MOST_TRIED = 450;
/** Zeros, nines and short numbers are where columns go wrong. */
const AWKWARD = [1, 9, 10, 11, 90, 99, 100, 101, 110, 199, 500, 909, 999];

const OWN = KINDS.filter(({ own }) => own);
const kindOf = (id) => OWN.find((kind) => kind.id === id);

const everyChoice = ([first, ...rest]) =>
  first ? first.flatMap((one) => everyChoice(rest).map((others) => [one, ...others])) : [[]];

/** All that a kind takes, unless that is too many. */
async function choicesFor({ numbers }) {
  const lists = numbers.map((number) => range(...number.range));
  if (lists.reduce((count, { length }) => count * length, 1) <= MOST_TRIED)
    return everyChoice(lists);
  return [
    ...everyChoice(lists.map((list) => list.filter((number) => AWKWARD.includes(number)))),
    ...(await fc.sample(fc.tuple(...lists.map((list) => fc.constantFrom(...list))), {
      numRuns: MOST_TRIED / 3,
    })),
  ];
}

it('knows the truth for each kind that takes numbers', () => {
  expect(OWN.map(({ id }) => id)).toEqual(Object.keys(TRUTHS).sort());
});

describe.each(OWN.map((kind) => [kind.id, kind]))('%s', (id, kind) => {
  const { numbers } = kind.own;
  const examples = numbers.map(({ example }) => example);

  it('has labels, takes its examples, and refuses what is outside its limits', () => {
    expect(badWordsIn(numbers.map(({ label }) => phrase(label)))).toEqual([]);
    expect(offerWith(kind, examples, EVERY_KIND).ok).toBe(true);
    numbers.forEach(({ range: [least, most] }, at) => {
      for (const bad of [least - 1, most + 1, least + 0.5, NaN]) {
        const { error } = offerWith(kind, examples.with(at, bad), EVERY_KIND);
        expect(error).toEqual(phrase('own-outside', { least, most }));
      }
    });
  });

  it('has the right answer, sound hints and true slips for what it accepts', async () => {
    for (const given of await choicesFor(kind.own)) {
      const offer = offerWith(kind, given, EVERY_KIND);
      const exercise = offer.value?.exercise;
      const answers = offer.ok && stepsOf(exercise).flatMap(({ solution }) => solution);
      expect(answers, `${given}`).toEqual(TRUTHS[id](...given));
      expect(offer.ok ? faultsIn(exercise) : badWordsIn(offer.error), `${given}`).toEqual([]);
      if (!offer.ok) continue;
      const misnamed = answersTo(exercise).filter((answer) => {
        const { slip } = mark(exercise, answer);
        return (
          slip && ![ARITHMETIC[id].slips[slip](numbersOf(exercise))].flat().includes(answer[0])
        );
      });
      expect(misnamed, `${given}`).toEqual([]);
    }
  });
});

it.each([
  ['bond-numbers', [6, 10], 2, '4'],
  ['ten-numbers', [4, 3], 1, '7'],
  ['ten-numbers', [8, 5], 2, '13'],
  ['column-sum', [32, 25], 1, '57'],
  ['column-sum', [38, 25], 2, '63'],
  ['column-sum', [57, 68], 3, '125'],
  ['table-fact', [5, 7], 1, '35'],
  ['table-fact', [7, 8], 3, '56'],
  ['divide-numbers', [23, 5], 3, '23 ÷ 5 = 4 r 3'],
  ['part-numbers', [3, 4, 12], 3, '9'],
])('%s with %j is of level %i, and its key says %s', (id, numbers, level, key) => {
  const { question, exercise } = offerWith(kindOf(id), numbers, EVERY_KIND).value;
  expect([question.level, answerInWords(exercise, english)]).toEqual([level, key]);
});

it('gives a sum that starts past ten two frames to lie in', () => {
  const { exercise } = offerWith(kindOf('ten-numbers'), [12, 5], EVERY_KIND).value;
  expect(exercise.hints[1].scene.apparatus.holders[1]).toMatchObject({ seeds: 13, room: 20 });
});
