import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { sharesIn } from '../../model/hands/apparatus.ts';
import { misdealt } from '../../model/hands/flaws.ts';
import { addedUp, handsQuestion, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { dividing } from './parts/dividing.ts';
import { asked, type DivisionRanges, drawDivision, keyOf } from './parts/division.ts';
import { dealt, untold } from './parts/ways.ts';

const ranges: DivisionRanges = {
  1: { total: [6, 12], divisor: [2, 4], quotient: [2, 6], left: [0, 0] },
  2: { total: [21, 36], divisor: [3, 5], quotient: [5, 9], left: [0, 0] },
  3: { total: [7, 24], divisor: [3, 5], quotient: [2, 6], left: [1, 4] },
};

/** A larger heap is partly dealt already. */
const MOST_TAPS = 12;

/** Deal a heap as far as it goes fairly, and write the division. */
export default {
  id: 'deal-out',
  editions: { 2: 'dividing' },
  ranges,
  byHand: true,
  generate(random, level) {
    const division = drawDivision(random, ranges[level]);
    const { divisor, quotient, left } = division;
    const rounds = Math.min(quotient, Math.floor(MOST_TAPS / divisor));
    const kept = quotient - rounds;
    const holders = dealt(division, kept).map((holder, at) =>
      at && kept ? { ...holder, kept } : holder,
    );

    return {
      numbers: division,
      ...handsQuestion({
        prompt: phrase(kept ? 'deal-out-finish' : 'deal-out-prompt', division),
        start: { holders },
        taps: times(rounds, range(1, divisor)).flat(),
        writes: (made) => addedUp(sharesIn(made)),
        flawIn: misdealt,
        think: phrase('deal-out-think'),
        done: () => ({ say: phrase(left ? 'deal-out-some-left' : 'deal-out-done') }),
        followUp: () =>
          dividing(
            division,
            { way: 'shares', after: (steps) => untold(dealt(division, steps)) },
            untold(dealt(division, quotient)),
          ),
        paper: {
          prompt: phrase('deal-out-paper', division),
          scene: onPaper(dealt(division, 0).slice(1), asked(division)),
          answer: keyOf(division),
        },
      }),
    };
  },
} satisfies Kind;
