import { itemAt, sum } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { type Apparatus, handleOf, heldAt, heldIn } from '../../model/hands/apparatus.ts';
import type { ArrangementFlaw } from '../../model/hands/flaws.ts';
import { addedUp, handsQuestion, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { firstFound } from '../../model/positions.ts';
import { digitsIn, digitsOf } from '../../model/worth/digits.ts';
import { numberIn, partsOf, toLay } from '../../model/worth/houses.ts';
import { misplacings } from './parts/misreadings.ts';
import { drawNumber, factsAbout, ranges, topics } from './parts/numbers.ts';

/** More would be a test of tapping. */
const MOST_SEEDS = { 1: 12, 2: 15, 3: 15 };

function flawIn(made: Apparatus, number: number): ArrangementFlaw | undefined {
  const digits = digitsIn(number);
  const house = heldIn(made).findIndex((seeds, at) => seeds !== digits[at]);
  if (house < 0) return undefined;
  const ringed = heldAt(made, house) > itemAt(digits, house) ? [handleOf(house)] : [];
  const slip = misplacings(number).find(({ answer }) => answer === numberIn(made));
  const values = { made: numberIn(made), number };
  return {
    slip: slip?.slip,
    say:
      slip?.slip === 'swaps-tens-and-ones'
        ? slip.say
        : phrase(slip ? 'build-number-zero' : 'build-number-other', values),
    ringed: [house, ...ringed],
  };
}

/** Lay a number in houses worth 100, 10 and 1. */
export default {
  id: 'build-number',
  editions: { 2: 'place-value' },
  ranges,
  topics,
  byHand: true,
  generate(random, level) {
    const number = firstFound(() => {
      const drawn = drawNumber(random, level);
      return sum(digitsIn(drawn)) <= MOST_SEEDS[level] && drawn;
    });
    const start = toLay(number);

    return {
      numbers: { number },
      facts: factsAbout(number),
      ...handsQuestion({
        prompt: phrase('build-number-prompt', { number }),
        start,
        taps: digitsIn(number).flatMap((digit, house) => times(digit, house)),
        writes: (made) => addedUp(partsOf(made)),
        aim: String(number),
        flawIn: (made) => flawIn(made, number),
        think: phrase('build-number-think', { number }),
        done: () => ({ say: phrase('place-value-said', digitsOf(number)) }),
        paper: {
          prompt: phrase('build-number-paper', { number }),
          scene: { apparatus: start },
          // The seeds in each house.
          answer: digitsIn(number).join(', '),
        },
      }),
    };
  },
} satisfies Kind;
