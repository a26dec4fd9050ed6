import { letterOf, ownerOf } from '../../rules/index.ts';
import { groupedBy, itemAt } from '../../shared/lists.ts';
import type { Translate } from '../../shared/messages/phrase.ts';
import { withLocalSigns } from '../../shared/messages/signs.ts';
import type { Answer, Question } from './kind.ts';
import { choiceWords } from './paper-words.ts';

/** A house is named with its row, so that nothing rests on telling c from C. */
const housesWords = (houses: Answer, t: Translate): string =>
  [...groupedBy(houses, ownerOf)]
    .map(([side, own]) => t(`answer-${side}`, { letters: own.map(letterOf).join(', ') }))
    .join('; ');

function answerWords({ entry }: Question, answer: Answer, t: Translate): string {
  if (entry.by === 'choice') return choiceWords(itemAt(entry.choices, itemAt(answer, 0)), t);
  if (entry.by === 'count' || entry.by === 'squares') return answer.join(', ');
  return housesWords(answer, t);
}

/** Where the boxes on paper have names, the key has them too. */
function paperWords({ paperAnswer, paperScene }: Question, t: Translate): string | undefined {
  const names = paperScene?.boxNames;
  if (!names || !paperAnswer) return paperAnswer;
  const answers = paperAnswer.split(' ; ');
  return names.map((name, box) => `${t(name)} ${itemAt(answers, box)}`).join(', ');
}

const keyWords = (question: Question, t: Translate): string =>
  paperWords(question, t) ??
  [question.solution, ...(question.alsoRight ?? [])]
    .map((answer) => answerWords(question, answer, t))
    .join(` ${t('answer-or')} `);

/** Every right answer, as a pupil would give it on paper. It needs the topic `answers`. */
export const answerInWords = (question: Question, t: Translate): string =>
  withLocalSigns(keyWords(question, t), t);
