import { expect, test } from 'vitest';
import { STORE } from '../../../../src/exercises/model/kind.ts';
import { mark } from '../../../../src/exercises/model/marking.ts';
import { stockOf } from '../../../../src/features/puzzles/model/path.ts';
import { questionOf } from '../../../../src/features/puzzles/model/question.ts';
import { puzzleOf } from '../../../../src/features/puzzles/model/stock-puzzle.ts';
import { questionFrom, tabulate } from '../../../../src/features/puzzles/model/table.ts';
import { THEMES } from '../../../../src/features/puzzles/model/themes.ts';
import { range } from '../../../../src/shared/lists.ts';

/** All that a pupil can get out of a question. */
const behaviourOf = (question) => ({
  asks: [question.prompt, question.scene, question.hints],
  marks: range(0, STORE).map((place) => {
    const { followUp, ...marked } = mark(question, [place]);
    return { ...marked, followUp: followUp && behaviourOf(followUp) };
  }),
});

test.each(THEMES)('%s: a puzzle in a lesson behaves as it does on its own page', (theme) => {
  const question = questionOf(puzzleOf(stockOf(theme).at(-1)));
  const carried = questionFrom(JSON.parse(JSON.stringify(tabulate(question))));
  expect(behaviourOf(carried)).toEqual(behaviourOf(question));
});
