import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { numberQuestion } from '../../model/number-question.ts';
import { shown } from '../../model/worth/houses.ts';
import { countingSeeds, inDigits } from './parts/misreadings.ts';
import { drawNumber, factsAbout, ranges, topics } from './parts/numbers.ts';

function ask(number: number): Question {
  return {
    numbers: { number },
    facts: factsAbout(number),
    prompt: phrase('worth-which-number'),
    scene: { apparatus: shown(number) },
    ...numberQuestion(inDigits(number, countingSeeds(number))),
  };
}

/** Which number do the houses show? */
export default {
  id: 'read-houses',
  editions: { 2: 'place-value' },
  ranges,
  topics,
  generate: (random, level) => ask(drawNumber(random, level)),
  own: {
    numbers: [{ label: 'own-number', range: [10, 999], example: 305 }],
    ask,
  },
} satisfies Kind;
