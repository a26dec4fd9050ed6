import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { type Holder, sharesIn } from '../../model/hands/apparatus.ts';
import { misdealt } from '../../model/hands/flaws.ts';
import { handsQuestion, heapOf, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';
import { doubleSum, handRanges as ranges } from './parts/double.ts';
import { dealt, halving } from './parts/half.ts';

/** Share a handful equally between two houses. Then the covers come down on the halves. */
export default {
  id: 'halve-heap',
  editions: { 2: 'doubles-and-halves' },
  ranges,
  byHand: true,
  generate(random, level) {
    const each = within(random, ranges[level].each);
    const whole = 2 * each;
    const hidden: Holder = { is: 'house', seeds: each, untold: true };

    return {
      numbers: { each, whole },
      facts: [doubleSum(each)],
      ...handsQuestion({
        prompt: phrase('halve-heap-prompt', { whole }),
        start: dealt(whole, 0),
        taps: range(1, each).flatMap(() => [1, 2]),
        writes: (made) => sharesIn(made).join(' + '),
        flawIn: misdealt,
        think: phrase('halve-heap-think'),
        done: () => ({ say: phrase('halve-heap-done'), sentence: doubleSum(each) }),
        followUp: () => ({
          numbers: { each, whole },
          prompt: phrase('half-prompt', { whole }),
          scene: { apparatus: { holders: times(2, hidden), marked: [0, 1] }, sentence: '?' },
          ...halving(whole),
        }),
        paper: {
          prompt: phrase('halve-heap-paper', { whole }),
          scene: onPaper([heapOf(whole)], '?'),
          answer: String(each),
        },
      }),
    };
  },
} satisfies Kind;
