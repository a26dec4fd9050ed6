import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { dividing } from './parts/dividing.ts';
import { type Division, drawDivision, keyOf, ranges } from './parts/division.ts';
import { byRows } from './parts/ways.ts';

function ask(division: Division): Question {
  return {
    ...dividing(division, byRows(division), {}),
    prompt: phrase('divide-numbers-prompt', division),
    paperPrompt: phrase('divide-numbers-paper', { left: Math.min(1, division.left) }),
    paperAnswer: keyOf(division),
  };
}

/** A division from the numbers alone. */
export default {
  id: 'divide-numbers',
  editions: { 2: 'dividing' },
  ranges,
  generate: (random, level) => ask(drawDivision(random, ranges[level])),
  own: {
    numbers: [
      { label: 'own-divided', range: [4, 100], example: 23 },
      { label: 'own-divisor', range: [2, 10], example: 5 },
    ],
    ask(total, divisor) {
      const quotient = Math.floor(total / divisor);
      if (quotient < 2) return phrase('own-too-few-rows');
      if (quotient > 10) return phrase('own-too-many-rows');
      return ask({ total, divisor, quotient, left: total % divisor });
    },
  },
} satisfies Kind;
