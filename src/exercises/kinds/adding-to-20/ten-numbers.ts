import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick, type Random } from '../../../shared/random.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { numberQuestion } from '../../model/number-question.ts';
import { firstFound } from '../../model/positions.ts';
import { inFrames } from './parts/frames.ts';
import { throughTen } from './parts/through-ten.ts';
import {
  drawTrip,
  eitherWay,
  numbersOf,
  ranges,
  TEN,
  type Trip,
  tripOf,
  tripSentence,
} from './parts/trip.ts';

/** `3 + 5 + 6` or `9 + 4 − 6`: the first two numbers make the start of a trip. */
function threeNumbers(random: Random): Question {
  const way = eitherWay(random);
  const { trip, one } = firstFound(() => {
    const drawn = drawTrip(random, 3, way, 'end');
    const { start, change } = drawn;
    // No number undoes the last, or makes ten with it.
    const fits = (part: number): boolean =>
      part > 1 && part < TEN && part !== change && part + change !== TEN;
    const parts = range(2, start).filter((part) => fits(part) && fits(start - part));
    return parts.length > 0 && { trip: drawn, one: pick(random, parts) };
  });
  const { start } = trip;
  const other = start - one;
  const sentence = tripSentence(trip, `${one} + ${other}`);
  const worked = throughTen(trip, undefined, sentence);
  const first = {
    say: phrase('ten-three-first', { one, other, start }),
    scene: { apparatus: inFrames(trip, 0), sentence: tripSentence(trip) },
  };

  return {
    numbers: numbersOf(trip),
    prompt: phrase('ten-numbers-prompt', { ...trip, one, other }),
    scene: { sentence },
    ...numberQuestion({
      ...worked,
      working: [first, ...worked.working],
      // Over two steps, an answer that is one out has many causes.
      mistakes: worked.mistakes?.filter(({ slip }) => slip !== 'counts-start'),
      think: phrase('ten-three-think'),
      first,
    }),
  };
}

function twoNumbers(trip: Trip): Question {
  return {
    numbers: numbersOf(trip),
    prompt: phrase('ten-numbers-prompt', trip),
    scene: { sentence: tripSentence(trip) },
    ...numberQuestion(throughTen(trip)),
  };
}

/** From the numbers alone. Level 3 has three of them, or one that is missing. */
export default {
  id: 'ten-numbers',
  editions: { 2: 'adding-to-20' },
  ranges,
  generate(random, level) {
    if (level === 3 && random() < 2 / 3) return threeNumbers(random);
    return twoNumbers(drawTrip(random, level, eitherWay(random), level === 3 ? 'change' : 'end'));
  },
  own: {
    numbers: [
      { label: 'own-first', range: [1, 19], example: 8 },
      { label: 'own-added', range: [1, 19], example: 5 },
    ],
    ask: (start, change) =>
      start + change > 2 * TEN
        ? phrase('own-past-twenty')
        : twoNumbers(tripOf(start, start + change, 'end')),
    level: (start, change) => (start + change > TEN ? 2 : 1),
  },
} satisfies Kind;
