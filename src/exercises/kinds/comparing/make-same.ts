import { phrase } from '../../../shared/messages/phrase.ts';
import { pick } from '../../../shared/random.ts';
import { heldAt, type Holder } from '../../model/hands/apparatus.ts';
import { handsQuestion, heapOf, houseToFill, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';

const ranges = {
  1: { seeds: [2, 6], gap: [0, 0] },
  2: { seeds: [4, 9], gap: [1, 1] },
  3: { seeds: [6, 12], gap: [2, 3] },
} as const satisfies Kind['ranges'];

/** Fill a house with as many seeds as its neighbour, or with so many more or fewer. */
export default {
  id: 'make-same',
  editions: { 2: 'comparing' },
  ranges,
  byHand: true,
  generate(random, level) {
    const seeds = within(random, ranges[level].seeds);
    const gap = within(random, ranges[level].gap);
    const want = gap === 0 ? 'same' : pick(random, ['more', 'fewer']);
    const wanted = seeds + (want === 'more' ? gap : -gap);
    const pair: Holder[] = [{ is: 'house', seeds }, houseToFill()];

    return {
      numbers: { seeds, gap },
      ...handsQuestion({
        prompt: phrase('make-same-prompt', { want, gap }),
        start: { holders: [heapOf(wanted + within(random, [2, 4])), ...pair] },
        taps: times(wanted, 2),
        writes(made) {
          const held = heldAt(made, 2);
          return `${seeds} ${seeds > held ? '>' : seeds < held ? '<' : '='} ${held}`;
        },
        aim: gap === 0 ? `${seeds} = ${seeds}` : `${seeds} ${want === 'more' ? '+' : '−'} ${gap}`,
        think: phrase('make-same-think'),
        done: () => ({ say: phrase('make-same-done', { want, gap, seeds, wanted }) }),
        paper: {
          prompt: phrase('make-same-paper', { want, gap }),
          scene: onPaper(pair),
          answer: String(wanted),
        },
      }),
    };
  },
} satisfies Kind;
