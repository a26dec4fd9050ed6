import { phrase } from '../../../shared/messages/phrase.ts';
import { tensAndOnes } from '../../../shared/place-value.ts';
import { handleOf, heldAt, type Holder, seedOf } from '../../model/hands/apparatus.ts';
import { howMany } from '../../model/hands/how-many.ts';
import { added, handsQuestion, heapOf, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';

const ranges = {
  1: { seeds: [21, 25] },
  2: { seeds: [24, 29] },
  3: { seeds: [31, 36] },
} as const satisfies Kind['ranges'];

/** Unbundle one ten, and see that the number is the same. */
export default {
  id: 'open-a-ten',
  editions: { 2: 'tens-and-ones' },
  ranges,
  byHand: true,
  generate(random, level) {
    const seeds = within(random, ranges[level].seeds);
    const { tens, ones } = tensAndOnes(seeds);
    const loose = ones + 10;
    const holders: Holder[] = [
      { ...heapOf(ones), untold: true },
      { is: 'frame', to: 'fill', seeds: tens * 10, bundle: 10, room: tens * 10 },
    ];
    const sentence = `${seeds} = ${added(times(tens - 1, 10))} + ?`;

    return {
      numbers: { seeds },
      ...handsQuestion({
        prompt: phrase('open-a-ten-prompt'),
        start: { holders },
        taps: [handleOf(1)],
        writes: (made) => added(times(heldAt(made, 1) / 10, 10)),
        think: phrase('open-a-ten-think'),
        done: () => ({ say: phrase('open-a-ten-done', { seeds }) }),
        followUp: (made) =>
          howMany({
            prompt: phrase('open-a-ten-how-many'),
            apparatus: made,
            sentence,
            answer: loose,
            pointing: (count) => ({ ...made, ringed: [seedOf(0, count - 1)] }),
            mistake: { answer: ones + 1, say: phrase('open-a-ten-not-one') },
          }),
        paper: {
          prompt: phrase('open-a-ten-paper'),
          scene: onPaper(holders, sentence),
          answer: String(loose),
        },
      }),
    };
  },
} satisfies Kind;
