import { afterAll, describe, expect, it } from 'vitest';
import { KINDS, kindsOf, topicsOfKinds } from '../../src/exercises/model/catalogue.ts';
import { lookOf, pose } from '../../src/exercises/model/kind.ts';
import { mark } from '../../src/exercises/model/marking.ts';
import { isMove } from '../../src/exercises/model/showing.ts';
import { LEVELS, SKILLS } from '../../src/exercises/model/skills.ts';
import { SLIPS } from '../../src/exercises/model/slips.ts';
import { readLessons } from '../../src/features/lessons/content/lessons.ts';
import { legalMoves, seedsInPlay } from '../../src/rules/index.ts';
import { readMessages } from '../../src/shared/content/messages.ts';
import { range } from '../../src/shared/lists.ts';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';
import { createTranslator } from '../../src/shared/messages/translator.ts';
import { seededRandom } from '../../src/shared/random.ts';
import { answersTo, ARITHMETIC, stepsOf } from './answers.ts';
import { FALSE_PLURAL, phrasesIn } from './proofreading.ts';

const QUESTIONS = 500;
/** So many are also given every wrong answer, and put into every language. */
const CLOSELY_READ = 25;

const skillsInOrder = readLessons().map(({ skill }) => skill);
const AFTER_LAPS = skillsInOrder.slice(skillsInOrder.indexOf('remainders'));

function deal(kind, level, count) {
  const random = seededRandom(`${kind.id} ${level}`);
  const questions = [pose(kind, level, random)];
  while (questions.length < count) questions.push(pose(kind, level, random, questions.at(-1)));
  return questions;
}

const translators = new Map();

/** Each knows only the topics that a page with this kind is given. */
function translatorsFor(kind) {
  const topics = [...topicsOfKinds([kind]), 'pencil'];
  const make = (language) => createTranslator(language, readMessages(language, topics));
  if (!translators.has(String(topics))) translators.set(String(topics), LANGUAGES.map(make));
  return translators.get(String(topics));
}

const isBoard = (board) =>
  board.houses.length === 12 &&
  [...board.houses, ...Object.values(board.stores)].every((n) => Number.isInteger(n) && n >= 0) &&
  seedsInPlay(board) <= 48;

it('has at least two kinds to practise in each skill, each with an id of its own', () => {
  const practised = (skill) => kindsOf(skill).filter(({ lessonOnly }) => !lessonOnly);
  expect(SKILLS.filter((skill) => practised(skill).length < 2)).toEqual([]);
  expect(new Set(KINDS.map(({ id }) => id)).size).toBe(KINDS.length);
});

it('recognises every slip in some kind', () => {
  // arithmetic.test.ts raises those that are listed there.
  const listed = Object.values(ARITHMETIC).flatMap(({ slips = {} }) => Object.keys(slips));
  const unseen = new Set(SLIPS.filter((slip) => !listed.includes(slip)));
  for (const kind of KINDS.filter(({ id }) => !(id in ARITHMETIC))) {
    for (const question of deal(kind, 2, CLOSELY_READ)) {
      for (const given of answersTo(question)) unseen.delete(mark(question, given).slip);
    }
  }
  expect([...unseen]).toEqual([]);
});

describe.each(KINDS.flatMap((kind) => LEVELS.map((level) => [kind.id, level, kind])))(
  '%s at level %i',
  (_, level, kind) => {
    let dealt;
    const questions = () => (dealt ??= deal(kind, level, QUESTIONS));
    afterAll(() => (dealt = undefined));

    it('asks valid questions within its ranges, each unlike the one before', () => {
      const ranges = Object.entries(kind.ranges[level]);
      expect(ranges).not.toEqual([]);
      const looks = questions().map(lookOf);
      const faulty = questions().filter(
        (question, index) =>
          !ranges.every(([name, [min, max]]) => range(min, max).includes(question.numbers[name])) ||
          (question.scene.board && !isBoard(question.scene.board.board)) ||
          [question.solution, ...(question.alsoRight ?? [])].some(
            (right) => mark(question, right).is !== 'right',
          ) ||
          looks[index] === looks[index - 1],
      );
      expect(faulty.slice(0, 1)).toEqual([]);
    });

    it('spreads its right answers', () => {
      const { entry } = questions()[0];
      // By hand, the answer is what is done to the seeds, and the number that is then asked for.
      const answerOf = (question) =>
        String(stepsOf(question).map(({ entry, solution }) => entry.taps ?? solution));
      const tally = Object.values(Object.groupBy(questions(), answerOf));
      const commonest = Math.max(...tally.map((same) => same.length)) / QUESTIONS;
      const fair = { choice: 1 / entry.choices?.length, count: 0.4 }[entry.by] ?? 0.2;
      expect(commonest).toBeLessThan(fair + 0.15);
    });

    it('has a reply to every answer, in every language, with only legal moves', () => {
      const beforeLaps = !AFTER_LAPS.includes(kind.skill);
      const phrases = new Map();

      for (const question of questions().slice(0, CLOSELY_READ).flatMap(stepsOf)) {
        const marks = answersTo(question).map((given) => [given, mark(question, given)]);
        const rights = [question.solution, ...(question.alsoRight ?? [])].map(String);
        const accepted = marks.filter(([, { is }]) => is === 'right').map(([given]) => given);
        const unordered = question.entry.by === 'houses' && !question.entry.inOrder;
        const spelt = (given) => String(unordered ? given.toSorted((a, b) => a - b) : given);
        // An arrangement may be right in many ways, which hands.test.ts checks by arithmetic.
        if (question.entry.by !== 'hands') {
          expect(accepted.filter((given) => !rights.includes(spelt(given)))).toEqual([]);
        }

        const shown = new Set([
          ...question.hints.flat(),
          ...marks.flatMap(([, { show }]) => show ?? []),
        ]);
        const unfit = [...shown].filter((item) =>
          isMove(item)
            ? !legalMoves(item.game).includes(item.house) ||
              (beforeLaps && item.game.position.houses[item.house] > 11)
            : item.scene?.board && !isBoard(item.scene.board.board),
        );
        expect(unfit.slice(0, 1)).toEqual([]);
        for (const said of phrasesIn([question, marks])) phrases.set(JSON.stringify(said), said);
      }

      const texts = translatorsFor(kind).flatMap((t) =>
        [...phrases.values()].map((said) => t(said)),
      );
      expect(texts.filter((text) => /NaN|undefined|^\s*$/.test(text))).toEqual([]);
      expect(texts.filter((text) => FALSE_PLURAL.test(text))).toEqual([]);
    });
  },
);
