import { itemAt, range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick } from '../../../shared/random.ts';
import { heldAt, type Holder } from '../../model/hands/apparatus.ts';
import { handsQuestion, heapOf, houseToFill, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';

const ranges = {
  1: { least: [1, 4], step: [1, 2] },
  2: { least: [1, 4], step: [2, 3] },
  3: { least: [1, 5], step: [3, 4] },
} as const satisfies Kind['ranges'];

/** Fill the next house of a pattern that grows or shrinks by equal steps. */
export default {
  id: 'grow-pattern',
  editions: { 2: 'patterns' },
  ranges,
  byHand: true,
  generate(random, level) {
    const least = within(random, ranges[level].least);
    const step = within(random, ranges[level].step);
    const way = level === 1 ? 'up' : pick(random, ['up', 'down']);
    const terms = range(0, 3).map((at) => least + step * (way === 'up' ? at : 3 - at));
    const next = itemAt(terms, -1);
    const shown = terms.slice(0, -1);
    const row = [...shown.map((seeds): Holder => ({ is: 'house', seeds })), houseToFill()];

    return {
      numbers: { least, step },
      ...handsQuestion({
        prompt: phrase('grow-pattern-prompt'),
        start: { holders: [heapOf(next + within(random, [2, 4])), ...row] },
        taps: times(next, row.length),
        writes: (made) => [...shown, heldAt(made, -1) || '?'].join(', '),
        think: phrase('grow-pattern-think'),
        done: () => ({ say: phrase('grow-pattern-done', { way, step }) }),
        paper: {
          prompt: phrase('grow-pattern-paper'),
          scene: onPaper(row, `${shown.join(', ')}, ?`),
          answer: String(next),
        },
      }),
    };
  },
} satisfies Kind;
