import { answerInWords } from '../../../../exercises/model/answer-words.ts';
import type { Answer, Question } from '../../../../exercises/model/kind.ts';
import { isMove } from '../../../../exercises/model/showing.ts';
import type { Translate } from '../../../../shared/messages/phrase.ts';

/** Every right answer. Where a puzzle takes several moves, each goes on against the best reply. */
export function wholeAnswer(question: Question, t: Translate): string {
  if (question.entry.by !== 'house' || question.paperAnswer) return answerInWords(question, t);
  const named = (solution: Answer): string =>
    answerInWords({ ...question, solution, alsoRight: [] }, t);
  const lines = [question.solution, ...(question.alsoRight ?? [])].map((answer) => {
    const { show, followUp } = question.judge(answer);
    const [, reply] = show.filter(isMove);
    if (!reply || !followUp) return named(answer);
    const next = wholeAnswer(followUp, t);
    return t('worksheet-line', { first: named(answer), reply: named([reply.house]), next });
  });
  return lines.join(` ${t('answer-or')} `);
}
