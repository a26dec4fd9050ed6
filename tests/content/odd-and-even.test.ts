import { expect, it } from 'vitest';
import { hundredWindow } from '../../src/board/model/figures/hundred-chart.ts';
import { answerInWords } from '../../src/exercises/model/answer-words.ts';
import { kindsOf } from '../../src/exercises/model/catalogue.ts';
import { mark } from '../../src/exercises/model/marking.ts';
import { LEVELS } from '../../src/exercises/model/skills.ts';
import { range } from '../../src/shared/lists.ts';
import { seededRandom } from '../../src/shared/random.ts';
import { ARITHMETIC, numbersOf, stepsOf } from './answers.ts';

function drawn(id, levels = LEVELS) {
  const random = seededRandom(id);
  const kind = kindsOf('odd-and-even').find((one) => one.id === id);
  return levels.flatMap((level) => range(1, 40).map(() => kind.generate(random, level)));
}

it('asks for the number of pairs before it asks odd or even', () => {
  for (const question of drawn('pair-off')) {
    const { seeds } = question.numbers;
    const [, pairs, which] = stepsOf(question);
    const left = seeds % 2;
    expect(pairs.solution).toEqual([(seeds - left) / 2]);
    expect(which.entry.choices[which.solution[0]].id).toBe(left ? 'parity-odd' : 'parity-even');
    expect(answerInWords(question, ({ id }) => id)).toBe(
      `pair-off-box-pairs ${(seeds - left) / 2}, pair-off-box-left ${left}`,
    );
  }
});

it('is not passed by always adding one, or always two', () => {
  for (const steps of drawn('next-parity').map(stepsOf)) {
    const answers = steps.map((step) => ARITHMETIC['next-parity'].answer(numbersOf(step)));
    expect(steps.flatMap(({ solution }) => solution)).toEqual(answers);
    expect(steps.map(({ numbers }, at) => answers[at] - numbers.from).toSorted()).toEqual([1, 2]);
  }
});

it('names the slip of a pupil who marks a chart by first digits, and not that of a stray tap', () => {
  for (const question of drawn('mark-parity', [2, 3])) {
    const { first, rows, parity } = numbersOf(question);
    const starts = parity === 'odd' ? /^[13579]/ : /^[2468]/;
    const squares = hundredWindow(first, rows).flat();
    const byFirstDigit = squares.filter((square) => starts.test(square));
    expect(mark(question, byFirstDigit).slip).toBe('judges-by-first-digit');
    expect(mark(question, question.solution.slice(1)).slip).toBeUndefined();
  }
});
