import { sum } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { type Holder, sharesIn } from '../../model/hands/apparatus.ts';
import { miscount } from '../../model/hands/flaws.ts';
import {
  addedUp,
  handsQuestion,
  heapOf,
  houseToFill,
  onPaper,
  times,
} from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';
import { bondSentence, covered, drawBond, ranges, uncovering } from './parts/bond.ts';

/** Put in the part that makes the whole. Then the cover comes down on it. */
export default {
  id: 'make-the-whole',
  editions: { 2: 'number-bonds' },
  ranges,
  byHand: true,
  generate(random, level) {
    const bond = drawBond(random, level);
    const { whole, seen, hidden } = bond;
    const houses: Holder[] = [
      { is: 'house', seeds: seen },
      { ...houseToFill(), kept: 0 },
    ];
    const sentence = bondSentence(bond, false);

    return {
      numbers: bond,
      ...handsQuestion({
        prompt: phrase('make-the-whole-prompt', bond),
        start: { holders: [heapOf(hidden + within(random, [2, 4])), ...houses] },
        taps: times(hidden, 2),
        writes: (made) => addedUp(sharesIn(made)),
        aim: String(whole),
        flawIn: (made) => miscount(sum(sharesIn(made)), whole, [2]),
        think: phrase('bond-think', bond),
        done: () => ({ say: phrase('bond-solved', bond) }),
        followUp: () => ({
          numbers: bond,
          prompt: phrase('hidden-part-prompt', bond),
          scene: { apparatus: covered(bond, false), sentence },
          ...uncovering(bond, false),
        }),
        paper: {
          prompt: phrase('make-the-whole-paper', bond),
          scene: onPaper(houses, sentence),
          answer: String(hidden),
        },
      }),
    };
  },
} satisfies Kind;
