import { LAP } from '../../../rules/index.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { heldAt, seedOf } from '../../model/hands/apparatus.ts';
import { leftInHeap } from '../../model/hands/flaws.ts';
import { howMany } from '../../model/hands/how-many.ts';
import { added, addedUp, handsQuestion, heapOf, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { firstFound, within } from '../../model/positions.ts';
import { lapSentence } from './parts/laps.ts';

const ranges = {
  1: { seeds: [12, 21] },
  2: { seeds: [17, 28] },
  3: { seeds: [23, 36] },
} as const satisfies Kind['ranges'];

/** Take whole laps out of a heap, and say what is left over. */
export default {
  id: 'bundle-laps',
  editions: { 2: 'remainders' },
  ranges,
  byHand: true,
  generate(random, level) {
    const seeds = firstFound(() => {
      const drawn = within(random, ranges[level].seeds);
      return drawn % LAP > 0 && drawn;
    });
    const [laps, left] = [Math.floor(seeds / LAP), seeds % LAP];
    const heap = { ...heapOf(seeds), untold: true };

    return {
      numbers: { seeds },
      facts: [lapSentence(seeds, left)],
      ...handsQuestion({
        prompt: phrase('bundle-laps-prompt', { seeds }),
        start: {
          holders: [
            heap,
            { is: 'frame', to: 'fill', seeds: 0, bundle: LAP, room: (level === 1 ? 2 : 3) * LAP },
          ],
        },
        taps: times(laps, 1),
        writes: (made) => addedUp(times(heldAt(made, 1) / LAP, LAP)),
        flawIn: (made) => leftInHeap(made, LAP),
        think: phrase('laps-think'),
        done: () => ({ say: phrase('bundle-laps-done') }),
        followUp: (made) =>
          howMany({
            prompt: phrase('bundle-laps-how-many'),
            apparatus: made,
            sentence: `${seeds} = ${added(times(laps, LAP))} + ?`,
            answer: left,
            pointing: (count) => ({ ...made, ringed: [seedOf(0, count - 1)] }),
            mistake: { answer: laps, say: phrase('left-over-laps') },
          }),
        paper: {
          prompt: phrase('bundle-laps-paper', { seeds }),
          scene: onPaper([heap], '?'),
          answer: String(left),
        },
      }),
    };
  },
} satisfies Kind;
