// The questions that adding and subtracting in columns have in common.

import { itemAt } from '../../../shared/lists.ts';
import { type MessageId, type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import type { Apparatus } from '../hands/apparatus.ts';
import type { Question } from '../kind.ts';
import { answered, type Misstep, numberQuestion } from '../number-question.ts';
import type { Frame, Scene } from '../showing.ts';
import { columnFigure } from './column-figure.ts';
import { answerTo, columnsOf, type ColumnSum, inLine } from './columns.ts';
import { pictured, shown } from './houses.ts';
import type { ColumnStage } from './stages.ts';

/** How one sum is worked, and how it goes wrong. */
export interface ColumnMethod {
  readonly sum: ColumnSum;
  readonly start: Apparatus;
  readonly stages: readonly ColumnStage[];
  readonly mistakes: readonly Misstep[];
  readonly think: Phrase;
}

/** What one column is asked for. */
export interface ColumnAsked {
  readonly prompt: Phrase;
  readonly answer: number;
  readonly mistakes: readonly Misstep[];
  readonly think: Phrase;
}

export const askedIn = (sum: ColumnSum): string => `${inLine(sum)} = ?`;

export const termsOf = ({ upper, lower }: ColumnSum): Question['numbers'] => ({ upper, lower });

export const tapsOf = ({ stages }: ColumnMethod): number[] => stages.flatMap(({ taps }) => taps);

/** The seeds as they lie when a column's turn comes. */
export const seedsBefore = ({ start, stages }: ColumnMethod, at: number): Apparatus =>
  stages.filter((stage) => stage.at < at).at(-1)?.apparatus ?? start;

/** A number that shows the sum was worked rightly is no try, unless a slip gives it too. */
function refusing(
  number: number,
  why: MessageId,
  { answer, mistakes }: Pick<ColumnAsked, 'answer' | 'mistakes'>,
): Question['refuse'] {
  if (number === answer || mistakes.some((one) => one.answer === number)) return undefined;
  return ([given]) => (given === number ? phrase(why) : undefined);
}

/** As it is typed by a child who works from the ones. */
const backwards = (number: number): number => Number([...String(number)].reverse().join(''));

function wholeSum(
  { sum, stages, mistakes, think }: ColumnMethod,
  pictureOf: (stage: ColumnStage) => Scene,
  finished: Scene,
): Omit<Question, 'prompt' | 'scene'> {
  const [answer, sentence] = [answerTo(sum), askedIn(sum)];
  const working = stages.map((stage) => ({
    say: stage.say,
    scene: { ...pictureOf(stage), sentence },
  }));
  return {
    numbers: termsOf(sum),
    refuse: refusing(backwards(answer), 'column-backwards', { answer, mistakes }),
    ...numberQuestion({
      answer,
      working,
      solved: {
        say: phrase('hands-answer', { answer }),
        scene: { ...finished, sentence: answered(sentence, answer) },
      },
      mistakes: mistakes.map((one) => ({ ...one, scene: { ...one.scene, sentence } })),
      think,
      first: itemAt(working, 0),
    }),
  };
}

/** The seeds are only a picture, and are moved in the head. */
export const fromPicture = (
  prompt: Phrase,
  picture: Apparatus,
  method: ColumnMethod,
): Question => ({
  prompt,
  scene: { apparatus: picture, sentence: askedIn(method.sum) },
  ...wholeSum(method, ({ apparatus }) => ({ apparatus }), {
    apparatus: shown(answerTo(method.sum)),
  }),
});

const blankOnPaper = (sum: ColumnSum): Pick<Question, 'paperScene' | 'facts'> => ({
  paperScene: { figure: columnFigure(sum), figureTakesAnswer: true },
  facts: [answered(askedIn(sum), answerTo(sum))],
});

/** The working is in figures, and only a slip brings the seeds back. */
export const fromColumns = (prompt: Phrase, method: ColumnMethod): Question => ({
  prompt,
  scene: { figure: columnFigure(method.sum), sentence: askedIn(method.sum) },
  ...blankOnPaper(method.sum),
  ...wholeSum(method, ({ figure }) => ({ figure }), {
    figure: columnFigure(method.sum, { worked: columnsOf(method.sum).length }),
  }),
});

/** Asks for one column after another, and writes each in as it is answered. */
export function columnByColumn(
  method: ColumnMethod,
  ask: (at: number) => ColumnAsked,
  at = 0,
): Question {
  const { sum, stages } = method;
  const { prompt, ...asked } = ask(at);
  const earlier = stages.filter((stage) => stage.at < at);
  const own = stages.filter((stage) => stage.at === at);
  const exchanged = earlier.flatMap(({ exchange }) => exchange ?? []);
  const last = itemAt(own, -1);
  const isLast = last === stages.at(-1);
  const solved: Frame = {
    say: last.say,
    scene: { figure: last.figure, sentence: isLast ? answered(askedIn(sum), answerTo(sum)) : '' },
  };
  const marking = numberQuestion({
    ...asked,
    working: own.map(({ say, apparatus }) => ({ say, scene: { apparatus } })),
    solved,
    followUp: isLast ? undefined : columnByColumn(method, ask, at + 1),
    first: {
      say: phrase('column-in-seeds'),
      scene: { apparatus: pictured(seedsBefore(method, at), 10 ** at) },
    },
  });
  return {
    numbers: termsOf(sum),
    prompt,
    scene: { figure: columnFigure(sum, { worked: at, exchanged, lit: at }) },
    ...blankOnPaper(sum),
    paperAnswer: String(answerTo(sum)),
    refuse: refusing(answerTo(sum), 'column-whole-answer', asked),
    ...marking,
  };
}
