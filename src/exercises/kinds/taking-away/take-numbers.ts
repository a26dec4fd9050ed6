import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { countingBack } from './parts/counting-back.ts';
import { drawTaking, leftSentence, ranges, type Taking } from './parts/taking.ts';

function ask(taking: Taking): Question {
  return {
    numbers: taking,
    prompt: phrase('take-numbers-prompt'),
    scene: { sentence: leftSentence(taking) },
    ...countingBack(taking),
  };
}

/** What is left, from the numbers alone. */
export default {
  id: 'take-numbers',
  editions: { 2: 'taking-away' },
  ranges,
  generate: (random, level) => ask(drawTaking(random, level)),
  own: {
    numbers: [
      { label: 'own-start', range: [2, 20], example: 12 },
      { label: 'own-taken', range: [1, 20], example: 5 },
    ],
    ask: (whole, taken) =>
      taken > whole ? phrase('own-too-few') : ask({ whole, taken, left: whole - taken }),
  },
} satisfies Kind;
