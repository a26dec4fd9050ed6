import { answerInWords } from '../../../exercises/model/answer-words.ts';
import type { Question } from '../../../exercises/model/kind.ts';
import { isMove } from '../../../exercises/model/showing.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { withLocalSigns } from '../../../shared/messages/signs.ts';

function ownAnswer(question: Question, t: Translate): string {
  if (question.entry.by !== 'hands')
    return answerInWords({ ...question, paperAnswer: undefined }, t);
  const last = itemAt(question.judge(question.solution).show, -1);
  return withLocalSigns(isMove(last) ? '' : (last.scene?.sentence ?? t(last.say)), t);
}

/**
 * The answer to the question as a screen asks it, since paper may ask something else. Seeds that
 * are moved by hand end in a number sentence, and a number may lead on to another, such as a remainder.
 */
export function screenAnswer(question: Question, t: Translate): string {
  const made = ownAnswer(question, t);
  const leadsOn = question.entry.by === 'hands' || question.entry.by === 'count';
  const next = leadsOn && question.judge(question.solution).followUp;
  return next ? t('make-then', { made, next: screenAnswer(next, t) }) : made;
}
