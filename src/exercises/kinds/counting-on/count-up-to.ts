import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { countOf, type Holder, seedsToTouch } from '../../model/hands/apparatus.ts';
import { miscount } from '../../model/hands/flaws.ts';
import { howMany } from '../../model/hands/how-many.ts';
import { handsQuestion } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';

const ranges = {
  1: { from: [2, 6], more: [2, 5] },
  2: { from: [7, 14], more: [3, 6] },
  3: { from: [15, 24], more: [4, 8] },
} as const satisfies Kind['ranges'];

/** Count on from a covered house to a number. How many seeds did that take? */
export default {
  id: 'count-up-to',
  editions: { 2: 'counting-on' },
  ranges,
  byHand: true,
  generate(random, level) {
    const from = within(random, ranges[level].from);
    const more = within(random, ranges[level].more);
    const to = from + more;
    const loose = level === 1 ? 6 : 9;
    const holders: Holder[] = [
      { is: 'house', seeds: from },
      { is: 'heap', to: 'touch', seeds: loose },
    ];
    const start = { holders, marked: [0] };
    const sentence = `${from} + ? = ${to}`;

    return {
      numbers: { from, more },
      ...handsQuestion({
        prompt: phrase('count-up-to-prompt', { from, to }),
        start,
        taps: seedsToTouch(start).slice(0, more),
        writes: (made) => range(from, countOf(made)).slice(-6).join(', '),
        flawIn: (made) => miscount(countOf(made), to, [1]),
        aim: String(to),
        think: phrase('count-up-to-think', { from }),
        followUp: ({ marked = [] }) =>
          howMany({
            prompt: phrase('count-up-to-how-many'),
            apparatus: { holders, marked },
            sentence,
            answer: more,
            pointing: (count) => ({ holders, marked, ringed: marked.slice(count, count + 1) }),
            mistake: { answer: to, slip: 'gives-total', say: phrase('hands-only-gold') },
          }),
        paper: {
          prompt: phrase('count-up-to-paper', { from, to }),
          scene: { apparatus: start, sentence },
          answer: String(more),
        },
      }),
    };
  },
} satisfies Kind;
