import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { difficultyOf } from '../../scripts/puzzles/difficulty.ts';
import { areTwins, likenessOf } from '../../scripts/puzzles/twins.ts';
import { isWishedFor } from '../../scripts/puzzles/wishes.ts';
import { isMove } from '../../src/exercises/model/showing.ts';
import { PUZZLES } from '../../src/features/puzzles/model/collection.ts';
import { stockOf } from '../../src/features/puzzles/model/path.ts';
import { answersOf, choicesOf, flawOf, judge } from '../../src/features/puzzles/model/prover.ts';
import { questionOf } from '../../src/features/puzzles/model/question.ts';
import { idOf, puzzleOf } from '../../src/features/puzzles/model/stock-puzzle.ts';
import { THEMES } from '../../src/features/puzzles/model/themes.ts';
import { HOUSES, legalMoves, play, seedsInPlay } from '../../src/rules/index.ts';
import { translatorFor } from '../../src/shared/content/messages.ts';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';

const translators = LANGUAGES.map(translatorFor);

/** A puzzle, and every later step that a right answer can lead to. */
const stagesOf = (puzzle) => [
  puzzle,
  ...choicesOf(puzzle)
    .flatMap((house) => judge(puzzle, house).next ?? [])
    .flatMap(stagesOf),
];

test('there are at least 120 puzzles, each with an id of its own', () => {
  expect(PUZZLES.length).toBeGreaterThanOrEqual(120);
  expect(new Set(PUZZLES.map(idOf)).size).toBe(PUZZLES.length);
  expect([...new Set(PUZZLES.map(({ theme }) => theme))]).toEqual([...THEMES]);
});

test('a released id still names the same position', () => {
  const released = JSON.parse(readFileSync('tests/fixtures/released-puzzles.json', 'utf8'));
  const positions = Object.fromEntries(PUZZLES.map((stock) => [idOf(stock), stock.position]));
  expect(positions).toMatchObject(released);
});

test('no puzzle is a twin of another', () => {
  const all = PUZZLES.map((stock) => ({ id: idOf(stock), ...likenessOf(puzzleOf(stock)) }));
  const twins = all.flatMap((one, index) =>
    all.slice(index + 1).flatMap((other) => (areTwins(one, other) ? [one.id, other.id] : [])),
  );
  expect(twins).toEqual([]);
});

describe.each(THEMES)('%s', (theme) => {
  const stocks = stockOf(theme);

  test('each is proved, is not a forced move, and suits its level', () => {
    for (const stock of stocks) {
      const puzzle = puzzleOf(stock);
      expect(flawOf(puzzle), idOf(stock)).toBeUndefined();
      expect(isWishedFor(puzzle, theme, stock.level), idOf(stock)).toBe(true);
      expect(seedsInPlay(puzzle.game.position)).toBe(48);
      if (theme !== 'before') expect(legalMoves(puzzle.game).length).toBeGreaterThan(1);
    }
  });

  test('they run from easy to hard', () => {
    const ranks = stocks.map((stock) => stock.level * 1000 + difficultyOf(puzzleOf(stock)));
    expect(ranks).toEqual(ranks.toSorted((one, other) => one - other));
  });

  test('the answers are spread over the houses', () => {
    const answers = stocks.map((stock) => answersOf(puzzleOf(stock))[0]);
    const counts = Object.values(Object.groupBy(answers, String)).map(({ length }) => length);
    expect(counts.length).toBeGreaterThanOrEqual(4);
    expect(Math.max(...counts)).toBeLessThanOrEqual(stocks.length / 3);
  });

  test('any tap gets a verdict, legal moves to watch, and words in every language', () => {
    for (const puzzle of stocks.map(puzzleOf).flatMap(stagesOf)) {
      const question = questionOf(puzzle);
      const verdicts = HOUSES.map((house) => question.judge([house]));
      expect(HOUSES.filter((house) => verdicts[house].is === 'right')).toEqual(answersOf(puzzle));

      const shown = [...verdicts.flatMap(({ show }) => show), ...question.hints.flat()];
      expect(shown.filter(isMove).every(({ game, house }) => play(game, house).ok)).toBe(true);
      const phrases = [question.prompt, ...shown.flatMap((part) => part.say ?? part.intro ?? [])];
      expect(translators.every((t) => phrases.every((said) => t(said) !== ''))).toBe(true);
    }
  });
});
