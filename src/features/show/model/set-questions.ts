import { watchFrames } from '../../../exercises/model/guide/narration.ts';
import type { Exercise, Question } from '../../../exercises/model/kind.ts';
import { type Frame, type GuidedMove, isMove } from '../../../exercises/model/showing.ts';
import { type AnswerFrame, type ClassQuestion, played } from './class-question.ts';

/** A move and a count pass by themselves. Whatever else is said waits for the teacher. */
function framesIn(shown: Frame | GuidedMove, question: Question): AnswerFrame[] {
  if (isMove(shown)) return played(watchFrames(shown));
  const { say, scene = question.scene, count } = shown;
  return [count === undefined ? { say, scene } : { scene }];
}

/** A question, and then each that a right answer leads on to. */
function askedOf(question: Question, number: number, words = ''): ClassQuestion[] {
  const { prompt, entry, solution, hints } = question;
  // A count that no hand has begun would be taken for the answer.
  const isUnbegun = entry.by === 'hands' && question.scene.sentence === '0';
  const scene = isUnbegun ? { ...question.scene, sentence: undefined } : question.scene;
  const { show, followUp } = question.judge(solution);
  // A pupil who is right is spared the working, which the last hint has. A class is shown it.
  const working = show.length === 1 ? hints[2].slice(0, -1) : [];
  const answer = [...working, ...show].flatMap((shown) => framesIn(shown, question));
  return [
    { prompt, scene, answer, inSet: { number, words, question } },
    ...(followUp ? askedOf(followUp, number) : []),
  ];
}

export const questionsOfSet = (exercises: readonly Exercise[]): ClassQuestion[] =>
  exercises.flatMap((exercise, at) => askedOf(exercise, at + 1, exercise.words));
