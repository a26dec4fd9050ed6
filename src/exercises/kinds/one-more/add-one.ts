import { phrase } from '../../../shared/messages/phrase.ts';
import { type Apparatus, handleOf, heldAt } from '../../model/hands/apparatus.ts';
import { howMany } from '../../model/hands/how-many.ts';
import { added, handsQuestion, heapOf, houseToFill, onPaper } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';

const ranges = {
  1: { before: [1, 5] },
  2: { before: [5, 12] },
  3: { before: [12, 24] },
} as const satisfies Kind['ranges'];

/** Put one more seed in a house, and say what it holds then. */
export default {
  id: 'add-one',
  editions: { 2: 'one-more' },
  ranges,
  byHand: true,
  generate(random, level) {
    const before = within(random, ranges[level].before);
    const seeds = before + 1;
    const house = { ...houseToFill(before), kept: before };
    const start = { holders: [heapOf(within(random, [3, 5])), house] };
    const addedTo = (made: Apparatus): number => heldAt(made, 1) - before;
    const sentence = `${before} + 1 = ?`;

    return {
      numbers: { before },
      ...handsQuestion({
        prompt: phrase('add-one-prompt'),
        start,
        taps: [1],
        writes: (made) => added([before, addedTo(made)]),
        flawIn: (made) =>
          addedTo(made) === 1
            ? undefined
            : { say: phrase('add-one-only'), ringed: [addedTo(made) ? handleOf(1) : 1] },
        aim: '+ 1',
        think: phrase('add-one-think'),
        followUp: (made) =>
          howMany({
            prompt: phrase('add-one-how-many'),
            apparatus: { ...made, holders: made.holders.map((one) => ({ ...one, untold: true })) },
            sentence,
            answer: seeds,
            counts: [before, seeds],
            pointing: (step) => (step === 1 ? start : made),
            mistake: {
              answer: before,
              slip: 'tests-before-drop',
              say: phrase('slip-tests-before-drop', { before, seeds }),
            },
          }),
        paper: {
          prompt: phrase('add-one-paper'),
          scene: onPaper([house], sentence),
          answer: String(seeds),
        },
      }),
    };
  },
} satisfies Kind;
