import { range, sum } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { type Apparatus, handleOf, sharesIn } from '../../model/hands/apparatus.ts';
import { miscount } from '../../model/hands/flaws.ts';
import {
  addedUp,
  handsQuestion,
  type HandsTask,
  heapOf,
  houseToFill,
  onPaper,
  times,
} from '../../model/hands/task.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';

const ranges = {
  1: { total: [3, 6] },
  2: { total: [7, 10] },
  3: { total: [11, 16] },
} as const satisfies Kind['ranges'];

/** Make a number in two houses, and then another way. Any split is right. */
export default {
  id: 'two-ways',
  editions: { 2: 'adding' },
  ranges,
  byHand: true,
  generate(random, level) {
    const total = within(random, ranges[level].total);
    const first = within(random, [1, total - 1]);
    const task: Omit<HandsTask, 'prompt' | 'start' | 'taps'> = {
      writes: (made) => sharesIn(made).join(' + '),
      flawIn(made) {
        const empty = sharesIn(made).indexOf(0);
        if (empty >= 0) return { say: phrase('two-ways-both'), ringed: [empty + 1] };
        return miscount(sum(sharesIn(made)), total, [1, 2]);
      },
      think: phrase('two-ways-think', { total }),
      done: (made) => ({
        say: phrase('two-ways-done', { total }),
        sentence: addedUp(sharesIn(made)),
      }),
    };
    // It starts from the first way, and an arrangement that is left as it was is never judged.
    const anotherWay = (start: Apparatus): Question => ({
      numbers: { total },
      ...handsQuestion({
        ...task,
        prompt: phrase('two-ways-again', { total }),
        start,
        taps: sharesIn(start)[0] === 1 ? [handleOf(2), 1] : [handleOf(1), 2],
        think: phrase('two-ways-move'),
      }),
    });

    return {
      numbers: { total },
      ...handsQuestion({
        ...task,
        prompt: phrase('two-ways-prompt', { total }),
        start: { holders: [heapOf(total + within(random, [2, 4])), ...times(2, houseToFill())] },
        taps: [...times(first, 1), ...times(total - first, 2)],
        followUp: anotherWay,
        paper: {
          prompt: phrase('two-ways-paper', { total }),
          scene: onPaper(times(2, houseToFill()), `? + ? = ${total}`),
          answer: range(1, total / 2)
            .map((part) => `${part}+${total - part}`)
            .join(', '),
        },
      }),
    };
  },
} satisfies Kind;
