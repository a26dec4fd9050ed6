import { describe, expect, test } from 'vitest';
import { EVERY_KIND } from '../../../../src/exercises/model/catalogue.ts';
import { lookOf } from '../../../../src/exercises/model/kind.ts';
import { addressOf, visitAt } from '../../../../src/features/make/model/address.ts';
import {
  foundIn,
  moved,
  roomForWords,
  upToDate,
  without,
  withQuestion,
} from '../../../../src/features/make/model/editing.ts';
import { lineToPaste } from '../../../../src/features/make/model/line-to-paste.ts';
import { screenAnswers } from '../../../../src/features/make/model/screen-answer.ts';
import {
  anotherOne,
  houseToSow,
  stockAt,
  taskToAdd,
  withSeedToSpare,
} from '../../../../src/features/make/model/sources.ts';
import { stockOf } from '../../../../src/features/puzzles/index.ts';
import { exerciseOf, setAddress } from '../../../../src/features/sets/index.ts';
import { formatPosition, parsePosition } from '../../../../src/rules/index.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';
import { range } from '../../../../src/shared/lists.ts';
import { seededRandom } from '../../../../src/shared/random.ts';
import { unwrap } from '../../../../src/shared/result.ts';
import { drawn, setOf, stock } from '../print/mixed-set.ts';

const [A, B, C] = [1, 2, 3].map((number) => stock('chain', number));
const SET = setOf([A, B, C], 'Friday');

describe('editing', () => {
  test('a question moves one place, and comes back where it was removed', () => {
    expect(moved(SET, { index: 1, question: B }, -1).questions).toEqual([B, A, C]);
    expect(moved(SET, { index: 1, question: B }, 1).questions).toEqual([A, C, B]);
    expect(withQuestion(without(SET, 1), { index: 1, question: B }).value).toEqual(SET);
  });

  test('a limit refuses a question, and never cuts it', () => {
    const wordy = (length) => stock('win', 1, '🌱'.repeat(length));
    const add = (set, question) => withQuestion(set, { index: 0, question });
    expect(add(SET, wordy(80)).ok).toBe(true);
    expect(add(SET, wordy(81)).error).toEqual({ id: 'make-too-long', values: { over: 1 } });
    const talkative = setOf([wordy(80), wordy(70)]);
    expect(roomForWords(talkative)).toBe(10);
    expect(add(talkative, wordy(13)).error.values).toEqual({ over: 3 });
    expect(add(setOf(Array(15).fill(A)), B).ok).toBe(true);
    expect(add(setOf(Array(16).fill(A)), B).error.id).toBe('make-full');
  });

  test('the question being changed is found after another tab has moved it', () => {
    expect(foundIn(SET, { index: 0, question: C }).index).toBe(2);
    expect(foundIn(setOf([A, A]), { index: 1, question: A }).index).toBe(1);
    expect(foundIn(setOf([A, C]), { index: 1, question: B })).toBeUndefined();
  });

  test('the kept set outranks an older visit, but not a later edit or another link', () => {
    const kept = [{ id: 'one', set: SET, at: 50 }];
    const older = setOf([A]);
    expect(upToDate({ id: 'one', set: older, editedAt: 40 }, kept).set).toBe(SET);
    expect(upToDate({ id: 'one', set: older, editedAt: 60 }, kept).set).toBe(older);
    expect(upToDate({ set: older }, kept)).toEqual({ set: older });
    expect(upToDate({ set: { ...SET } }, kept).id).toBe('one');
  });
});

describe('addresses', () => {
  const LINE = '1-2-3-4-5-6-0-1-0-2-0-3-7-8';
  const TURNED = '0-1-0-2-0-3-1-2-3-4-5-6-8-7-S';

  test.each([
    [`${LINE}-S&move=C`, `${LINE}-S`, 2],
    [`${LINE}-N`, TURNED, undefined],
    [`${LINE}-N&move=a`, TURNED, 0],
    [`${LINE}-S&move=d`, TURNED, 3],
    [`${LINE}-N&move=A`, `${LINE}-S`, 0],
  ])('the mover of %s is near', (query, line, house) => {
    const { task } = visitAt(`?position=${query}`, '');
    expect([formatPosition(task.position), task.house]).toEqual([line, house]);
  });

  test.each([
    '',
    `#${setAddress(SET)}`,
    `?position=${LINE}-S&move=C#${setAddress(SET)}`,
    `?position=${'0-'.repeat(14)}S&for=friend`,
  ])('"%s" is written as it was read', (address) => {
    const { search, hash } = new URL(`http://localhost/${address}`);
    const visit = visitAt(search, hash);
    expect([addressOf(visit), visit.task.notice]).toEqual([address, undefined]);
  });

  test('a board that is turned round says so', () =>
    expect(visitAt(`?position=${LINE}-N`, '').task.notice.id).toBe('make-turned'));

  test('what can’t be read is said, and no set is taken in hand', () => {
    expect(visitAt('?position=1-2', '').task.notice.id).toBe('make-bad-position');
    expect(visitAt(`?position=${LINE}-S&move=Z`, '').task.notice.id).toBe('make-bad-move');
    expect(visitAt('', `#${setAddress(SET).slice(0, -1)}`)).toEqual({
      task: { is: 'sets', fault: { id: 'set-cut' } },
    });
  });
});

describe('sources', () => {
  test('another one always looks different', () => {
    const pose = (question) => unwrap(exerciseOf(question, 2, EVERY_KIND));
    for (const seed of [...range(0, 30), 4095]) {
      const question = { ...drawn('number-bonds', 0), seed };
      const other = anotherOne(question, pose);
      expect(lookOf(pose(other))).not.toBe(lookOf(pose(question)));
      expect(other.seed).toBeLessThan(4096);
    }
  });

  test('a source goes on from its last question, round the end of a theme', () => {
    const next = (source, ...questions) => taskToAdd(source, setOf(questions), () => 0).question;
    expect(next('stock', A, B).number).toBe(3);
    expect(next('stock', stockAt('win', stockOf('win').length - 1)).number).toBe(1);
    expect(next('drawn', drawn('dividing', 1), A)).toMatchObject({ skill: 'dividing', kind: 1 });
  });

  test('the star stays on a house that can be sown, or else goes to a capture', () => {
    const position = unwrap(parsePosition('1-0-5-2-0-0-2-1-4-0-3-0-0-0-S'));
    expect([0, 1, undefined].map((house) => houseToSow(position, house))).toEqual([0, 2, 2]);
  });

  test('in front of a friend, the star does not seek out the capture', () => {
    const position = unwrap(parsePosition('1-0-5-2-0-0-2-1-4-0-3-0-0-0-S'));
    expect([2, undefined].map((house) => houseToSow(position, house, true))).toEqual([2, 0]);
  });
});

test.each([
  ['0-1-0-5-0-0-0-0-1-0-0-0-19-22-S', '0-1-0-5-0-0-0-0-1-0-0-0-19-21-S'],
  ['0-1-0-5-0-0-0-0-1-0-0-0-22-19-S', '0-1-0-5-0-0-0-0-1-0-0-0-21-19-S'],
  ['0-1-0-5-0-0-0-0-1-0-0-0-19-21-S', '0-1-0-5-0-0-0-0-1-0-0-0-19-21-S'],
  ['4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S'],
])('a child’s seed comes from the fuller store only when all are out: %s', (before, after) => {
  expect(formatPosition(withSeedToSpare(unwrap(parsePosition(before))))).toBe(after);
});

test('the answer shown is that of the screen’s question, where paper asks another', () => {
  const t = translatorFor('en');
  const answerOf = (id) => {
    const question = EVERY_KIND.find((kind) => kind.id === id).generate(seededRandom(3), 1);
    const steps = screenAnswers(question, t).map(([, answer]) => answer);
    return [question.paperAnswer, ...steps.map((answer) => answer.replaceAll('\u00a0', ' '))];
  };
  expect(answerOf('build-table')).toEqual(['8', '3 × 2 = 6', '8']);
  expect(answerOf('add-one').slice(1)).toEqual(['4 + 1', '5']);
  expect(answerOf('turn-array')).toEqual(['2, 16', '16', '2']);
  const [onPaper, ...steps] = answerOf('act-story');
  expect(steps).toEqual([expect.stringMatching(new RegExp(`, then ${onPaper}$`))]);
});

test('a title stays text in the line to paste', () => {
  const line = lineToPaste('https://example.org/embed.html?position=1&move=C', '"Ama" <3');
  expect(line).toContain(
    'position=1&#38;move=C" title="&#34;Ama&#34; &#60;3" sandbox="allow-scripts',
  );
  expect(line).not.toContain('allow-same-origin');
});
