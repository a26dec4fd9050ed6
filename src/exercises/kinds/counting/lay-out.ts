import { range, sum } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { handleOf, type Holder, sharesIn } from '../../model/hands/apparatus.ts';
import { handsQuestion, heapOf, houseToFill, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { firstFound, within } from '../../model/positions.ts';

const ranges = {
  1: { houses: [2, 2], most: [1, 3] },
  2: { houses: [3, 3], most: [5, 5] },
  3: { houses: [5, 5], most: [5, 6] },
} as const satisfies Kind['ranges'];

const READY = 4;

/** Set up some houses like the first, which has its four seeds. */
export default {
  id: 'lay-out',
  editions: { 2: 'counting' },
  ranges,
  byHand: true,
  generate(random, level) {
    const [houses] = ranges[level].houses;
    const [least, limit] = ranges[level].most;
    const held = firstFound(() => {
      const drawn = range(1, houses).map(() => within(random, [0, limit]));
      return Math.max(...drawn) >= least && drawn;
    });
    const row: Holder[] = [
      { is: 'house', seeds: READY },
      ...held.map((seeds) => houseToFill(seeds)),
    ];
    const short = held.map((seeds) => READY - seeds);

    return {
      numbers: { houses, most: Math.max(...held) },
      ...handsQuestion({
        prompt: phrase('lay-out-prompt'),
        start: { holders: [heapOf(sum(short.filter((gap) => gap > 0)) + 3), ...row] },
        taps: short.flatMap((gap, at) => times(Math.abs(gap), gap > 0 ? at + 2 : handleOf(at + 2))),
        writes: (made) => sharesIn(made).join(', '),
        aim: times(row.length, READY).join(', '),
        think: phrase('set-up-think'),
        done: () => ({ say: phrase('lay-out-done') }),
        paper: {
          prompt: phrase('lay-out-paper'),
          scene: onPaper(row),
          answer: [0, ...short]
            .map((gap) => (gap > 0 ? `+${gap}` : gap < 0 ? `−${-gap}` : 0))
            .join(', '),
        },
      }),
    };
  },
} satisfies Kind;
