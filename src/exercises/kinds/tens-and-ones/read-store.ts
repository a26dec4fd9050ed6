import { storeInTens } from '../../../board/model/figures/store-in-tens.ts';
import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { swapped, tensAndOnes } from '../../../shared/place-value.ts';
import { countFrame } from '../../model/count-along.ts';
import type { Kind } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { within } from '../../model/positions.ts';
import type { Scene, Showing } from '../../model/showing.ts';

const ranges = {
  1: { seeds: [10, 16] },
  2: { seeds: [13, 24] },
  3: { seeds: [21, 48] },
} as const satisfies Kind['ranges'];

/** How many seeds are in a store that is grouped in tens? */
export default {
  id: 'read-store',
  editions: { 1: 'tens-and-ones' },
  ranges,
  generate(random, level) {
    const seeds = within(random, ranges[level].seeds);
    const { tens, ones } = tensAndOnes(seeds);
    const upTo = (count: number, sentence?: string): Scene => ({
      figure: storeInTens(seeds, count),
      sentence,
    });
    const scene = upTo(seeds, `${tens * 10} + ${ones} = ${seeds}`);
    const whole = { say: phrase('store-made-of', { seeds, tens, ones }), scene };
    const counts = range(1, seeds).filter((count) => count % 10 === 0 || count > tens * 10);
    const counted: Showing = [
      ...counts.map((count) => countFrame(count, upTo(count, String(count)))),
      whole,
    ];

    return {
      numbers: { seeds },
      prompt: phrase('read-store-prompt'),
      scene: upTo(0),
      entry: { by: 'count' },
      ...expecting(seeds, {
        right: [whole],
        mistakes: [
          {
            answer: swapped(seeds),
            slip: 'swaps-tens-and-ones',
            show: [{ say: phrase('slip-swaps-tens-and-ones', { tens, ones }), scene }],
          },
        ],
        otherwise: () => [{ say: phrase('read-store-together') }, ...counted],
      }),
      hints: [
        { say: phrase('read-store-think') },
        { say: phrase('read-store-first', { count: tens * 10 }), scene: upTo(tens * 10) },
        counted,
      ],
    };
  },
} satisfies Kind;
