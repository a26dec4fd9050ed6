import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { numberQuestion } from '../../model/number-question.ts';
import { digitsOf } from '../../model/worth/digits.ts';
import { inDigits } from './parts/misreadings.ts';
import { drawNumber, factsAbout, ranges, topics } from './parts/numbers.ts';

function ask(number: number): Question {
  return {
    numbers: { number },
    facts: factsAbout(number),
    prompt: phrase('words-to-digits-prompt', digitsOf(number)),
    scene: {},
    ...numberQuestion({ ...inDigits(number), think: phrase('words-to-digits-think') }),
  };
}

/** A number is given in words. How is it written? */
export default {
  id: 'words-to-digits',
  editions: { 2: 'place-value' },
  ranges,
  topics,
  generate: (random, level) => ask(drawNumber(random, level)),
  own: {
    numbers: [{ label: 'own-number', range: [10, 999], example: 305 }],
    ask,
  },
} satisfies Kind;
