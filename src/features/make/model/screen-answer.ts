import { answerInWords } from '../../../exercises/model/answer-words.ts';
import type { Question } from '../../../exercises/model/kind.ts';
import { isMove } from '../../../exercises/model/showing.ts';
import { groupedBy, itemAt } from '../../../shared/lists.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { withLocalSigns, withUnbrokenSums } from '../../../shared/messages/signs.ts';

/**
 * The answer to the question as a screen asks it, since paper may ask something else. Seeds that
 * are moved by hand end in a number sentence.
 */
function screenAnswer(question: Question, t: Translate): string {
  if (question.entry.by !== 'hands')
    return answerInWords({ ...question, paperAnswer: undefined }, t);
  const last = itemAt(question.judge(question.solution).show, -1);
  return withLocalSigns(isMove(last) ? '' : (last.scene?.sentence ?? t(last.say)), t);
}

/** What a right answer leads on to, such as a remainder. A puzzle's later moves are left out. */
function followUpsOf(question: Question): Question[] {
  const next = question.entry.by !== 'house' && question.judge(question.solution).followUp;
  return next ? [next, ...followUpsOf(next)] : [];
}

/** Each prompt of a question with its answer. A story keeps one prompt through all its steps. */
export const screenAnswers = (
  question: Question,
  t: Translate,
): [prompt: string, answer: string][] =>
  [...groupedBy([question, ...followUpsOf(question)], ({ prompt }) => t(prompt))].map(
    ([prompt, steps]) => [
      prompt,
      steps
        .map((step) => withUnbrokenSums(screenAnswer(step, t)))
        .reduce((made, next) => t('make-then', { made, next })),
    ],
  );
