import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';
import { ranges } from './parts/double.ts';
import { halving } from './parts/half.ts';

function ask(each: number): Question {
  const whole = 2 * each;

  return {
    numbers: { each, whole },
    prompt: phrase('half-prompt', { whole }),
    scene: { sentence: '?' },
    ...halving(whole),
  };
}

/** A half, from the word alone. */
export default {
  id: 'half-number',
  editions: { 2: 'doubles-and-halves' },
  ranges,
  generate: (random, level) => ask(within(random, ranges[level].each)),
  own: {
    numbers: [{ label: 'own-halved', range: [2, 48], example: 14 }],
    ask: (whole) => (whole % 2 ? phrase('own-odd') : ask(whole / 2)),
  },
} satisfies Kind;
