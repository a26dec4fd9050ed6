import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { swapped, tensAndOnes } from '../../../shared/place-value.ts';
import { heldAt, seedOf } from '../../model/hands/apparatus.ts';
import { leftInHeap } from '../../model/hands/flaws.ts';
import { howMany } from '../../model/hands/how-many.ts';
import { added, addedUp, handsQuestion, heapOf, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';

const ranges = {
  1: { seeds: [11, 19] },
  2: { seeds: [18, 27] },
  3: { seeds: [26, 36] },
} as const satisfies Kind['ranges'];

/** Bundle a heap in tens, and then read how many it was. */
export default {
  id: 'bundle-tens',
  editions: { 2: 'tens-and-ones' },
  ranges,
  byHand: true,
  generate(random, level) {
    const seeds = within(random, ranges[level].seeds);
    const { tens, ones } = tensAndOnes(seeds);
    const heap = { ...heapOf(seeds), untold: true };
    const counts = [...range(1, tens).map((ten) => 10 * ten), ...range(10 * tens + 1, seeds)];

    return {
      numbers: { seeds },
      ...handsQuestion({
        prompt: phrase('bundle-tens-prompt'),
        start: {
          holders: [
            heap,
            { is: 'frame', to: 'fill', seeds: 0, bundle: 10, room: level === 1 ? 20 : 30 },
          ],
        },
        taps: times(tens, 1),
        writes: (made) => addedUp(times(heldAt(made, 1) / 10, 10)),
        flawIn: (made) => leftInHeap(made, 10),
        think: phrase('make-tens-think'),
        done: () => ({ say: phrase('bundle-tens-done') }),
        followUp: (made) =>
          howMany({
            prompt: phrase('hands-in-all'),
            apparatus: made,
            sentence: `${added([...times(tens, 10), ones])} = ?`,
            answer: seeds,
            counts,
            pointing: (step) => ({
              ...made,
              ringed: [step > tens ? seedOf(0, step - tens - 1) : 1],
            }),
            mistake: {
              answer: swapped(seeds),
              slip: 'swaps-tens-and-ones',
              say: phrase('slip-swaps-tens-and-ones', { tens, ones }),
            },
          }),
        paper: {
          prompt: phrase('bundle-tens-paper'),
          scene: onPaper([heap], '?'),
          answer: String(seeds),
        },
      }),
    };
  },
} satisfies Kind;
