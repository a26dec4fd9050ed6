import { phrase } from '../../../shared/messages/phrase.ts';
import { heldAt, type Holder } from '../../model/hands/apparatus.ts';
import { handsQuestion, heapOf, houseToFill, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';
import type { Scene } from '../../model/showing.ts';
import { doubling, handRanges as ranges } from './parts/double.ts';

/** Give a second house as many as the first, and say how many that makes. */
export default {
  id: 'copy-house',
  editions: { 2: 'doubles-and-halves' },
  ranges,
  byHand: true,
  generate(random, level) {
    const each = within(random, ranges[level].each);
    const given: Holder = { is: 'house', seeds: each };
    const houses: Holder[] = [given, { ...houseToFill(), kept: 0 }];
    const copying = (seeds: number): Scene => ({
      apparatus: { holders: [given, { is: 'house', seeds, kept: 0 }] },
    });
    const sentence = `${each} + ${each} = ?`;

    return {
      numbers: { each },
      ...handsQuestion({
        prompt: phrase('copy-house-prompt'),
        start: { holders: [heapOf(each + within(random, [2, 4])), ...houses] },
        taps: times(each, 2),
        writes: (made) => `${each} + ${heldAt(made, 2)}`,
        think: phrase('copy-house-think'),
        done: () => ({ say: phrase('copy-house-done', { each }) }),
        followUp: () => ({
          numbers: { each },
          prompt: phrase('copy-house-double', { each }),
          scene: { ...copying(each), sentence },
          ...doubling(each, copying),
        }),
        paper: {
          prompt: phrase('copy-house-paper'),
          scene: onPaper(houses, sentence),
          answer: String(2 * each),
        },
      }),
    };
  },
} satisfies Kind;
