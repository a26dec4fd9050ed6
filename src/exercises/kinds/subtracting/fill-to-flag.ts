import { phrase } from '../../../shared/messages/phrase.ts';
import { heldAt, type Holder, seedOf } from '../../model/hands/apparatus.ts';
import { howMany } from '../../model/hands/how-many.ts';
import { addedUp, handsQuestion, heapOf, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';

const ranges = {
  1: { from: [3, 8], flag: [10, 10] },
  2: { from: [11, 18], flag: [20, 20] },
  3: { from: [14, 22], flag: [25, 25] },
} as const satisfies Kind['ranges'];

/** Fill ten-frames from a score up to a goal, and then write the gap as a take-away. */
export default {
  id: 'fill-to-flag',
  editions: { 2: 'subtracting' },
  ranges,
  byHand: true,
  generate(random, level) {
    const from = within(random, ranges[level].from);
    const [flag] = ranges[level].flag;
    const gap = flag - from;
    const frame: Holder = { is: 'frame', to: 'fill', seeds: from, kept: from, room: level * 10 };
    const sentence = `${flag} − ${from} = ?`;

    return {
      numbers: { from, flag },
      ...handsQuestion({
        prompt: phrase('fill-to-flag-prompt', { from, flag }),
        start: { holders: [heapOf(gap + within(random, [2, 4])), frame] },
        taps: times(gap, 1),
        writes: (made) => addedUp([from, heldAt(made, 1) - from]),
        aim: String(flag),
        think: phrase('fill-to-flag-think'),
        followUp: (made) =>
          howMany({
            prompt: phrase('fill-to-flag-how-many'),
            apparatus: made,
            sentence,
            answer: gap,
            pointing: (count) => ({ ...made, ringed: [seedOf(1, from + count - 1)] }),
            mistake: { answer: flag, slip: 'gives-total', say: phrase('hands-only-gold') },
          }),
        paper: {
          prompt: phrase('fill-to-flag-paper', { from, flag }),
          scene: onPaper([frame], sentence),
          answer: String(gap),
        },
      }),
    };
  },
} satisfies Kind;
