import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { heldAt, type Holder } from '../../model/hands/apparatus.ts';
import { handsQuestion, heapOf, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';

const ranges = {
  1: { twos: [2, 5] },
  2: { twos: [6, 9] },
  3: { twos: [10, 14] },
} as const satisfies Kind['ranges'];

/** Put a number of seeds in ten-frames, two at a time. */
export default {
  id: 'take-twos',
  editions: { 2: 'tens-and-ones' },
  ranges,
  byHand: true,
  generate(random, level) {
    const twos = within(random, ranges[level].twos);
    const seeds = 2 * twos;
    const frame: Holder = {
      is: 'frame',
      to: 'fill',
      seeds: 0,
      bundle: 2,
      room: level === 3 ? 30 : 20,
    };

    return {
      numbers: { twos },
      ...handsQuestion({
        prompt: phrase('take-twos-prompt', { seeds }),
        start: { holders: [heapOf(seeds + 2 * within(random, [1, 3])), frame] },
        taps: times(twos, 1),
        writes: (made) =>
          range(1, heldAt(made, 1) / 2)
            .slice(-5)
            .map((two) => 2 * two)
            .join(', ') || '0',
        aim: String(seeds),
        think: phrase('take-twos-think'),
        done: () => ({ say: phrase('take-twos-done', { twos, seeds }) }),
        paper: {
          prompt: phrase('take-twos-paper', { seeds }),
          scene: onPaper([frame], '?'),
          answer: String(twos),
        },
      }),
    };
  },
} satisfies Kind;
