import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind } from '../../model/kind.ts';
import { partQuestion } from './parts/asking.ts';
import { drawPortion, nameOf, portionOf, ranges } from './parts/portion.ts';

/** A part of a number, with no seeds to see. */
export default {
  id: 'part-numbers',
  editions: { 2: 'fractions' },
  ranges,
  generate: (random, level) => partQuestion(drawPortion(random, level)),
  own: {
    numbers: [
      { label: 'own-numerator', range: [1, 3], example: 3 },
      { label: 'own-denominator', range: [2, 4], example: 4 },
      { label: 'own-whole', range: [2, 36], example: 12 },
    ],
    ask(taken, parts, whole) {
      const name = nameOf(taken, parts);
      if (!name) return phrase('own-not-a-part');
      return whole % parts ? phrase('own-uneven', { parts }) : partQuestion(portionOf(name, whole));
    },
    level: (taken, parts) => (taken > 1 ? 3 : parts > 2 ? 2 : 1),
  },
} satisfies Kind;
