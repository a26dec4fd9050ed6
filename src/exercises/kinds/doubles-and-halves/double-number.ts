import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';
import { doubling, ranges } from './parts/double.ts';

function ask(each: number): Question {
  return {
    numbers: { each },
    prompt: phrase('double-prompt', { each }),
    scene: { sentence: '?' },
    ...doubling(each),
  };
}

/** A double, from the word alone. A sum beside it would say what the word means. */
export default {
  id: 'double-number',
  editions: { 2: 'doubles-and-halves' },
  ranges,
  generate: (random, level) => ask(within(random, ranges[level].each)),
  own: {
    numbers: [{ label: 'own-doubled', range: [1, 24], example: 7 }],
    ask,
  },
} satisfies Kind;
