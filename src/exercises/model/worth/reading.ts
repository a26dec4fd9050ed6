import { itemAt } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import type { Apparatus } from '../hands/apparatus.ts';
import { added } from '../hands/task.ts';
import type { Question } from '../kind.ts';
import { answered, numberQuestion, type Worked } from '../number-question.ts';
import { numberIn, partsOf, pictured } from './houses.ts';

/** What a lone row is worth, worked out a house at a time. */
export function reading(row: Apparatus, sentence: string): Worked {
  const answer = numberIn(row);
  const working = row.holders.map(({ seeds, worth = 1 }, house) => ({
    say: phrase('worth-of-house', { seeds, worth, part: seeds * worth }),
    scene: { apparatus: pictured(row, worth), sentence: added(partsOf(row).slice(0, house + 1)) },
  }));
  return {
    answer,
    working,
    solved: {
      say: phrase('hands-answer', { answer }),
      scene: { apparatus: pictured(row), sentence: answered(sentence, answer) },
    },
    think: phrase('worth-think'),
    first: itemAt(working, 0),
  };
}

/** After the hands have done their work: which number have they made? */
export const whichNumber = (prompt: Phrase, row: Apparatus, sentence: string): Question => ({
  numbers: {},
  prompt,
  scene: { apparatus: pictured(row), sentence },
  ...numberQuestion(reading(row, sentence)),
});
