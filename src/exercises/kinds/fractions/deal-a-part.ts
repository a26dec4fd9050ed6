import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { sharesIn } from '../../model/hands/apparatus.ts';
import { misdealt } from '../../model/hands/flaws.ts';
import {
  addedUp,
  handsQuestion,
  heapOf,
  houseToFill,
  onPaper,
  times,
} from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { findingShare, laidOut, shareSentence } from './parts/dealing.ts';
import { basisOf, drawPortion } from './parts/portion.ts';

const ranges = {
  1: { whole: [6, 12], each: [3, 6] },
  2: { whole: [6, 20], each: [2, 5] },
  3: { whole: [6, 24], each: [2, 6] },
} as const satisfies Kind['ranges'];

/** Deal a heap into equal parts, hear their name, and say what some of them hold. */
export default {
  id: 'deal-a-part',
  editions: { 2: 'fractions' },
  ranges,
  byHand: true,
  generate(random, level) {
    const portion = drawPortion(random, level, ranges[level].each);
    const { whole, parts, each, share } = portion;
    const holders = [heapOf(whole), ...times(parts, houseToFill())];

    return {
      ...basisOf(portion),
      ...handsQuestion({
        prompt: phrase('deal-a-part-prompt', portion),
        start: { holders },
        taps: times(each, range(1, parts)).flat(),
        writes: (made) => addedUp(sharesIn(made)),
        flawIn: misdealt,
        think: phrase('deal-a-part-think'),
        done: () => ({ say: phrase('deal-a-part-done', portion) }),
        followUp: () => ({
          numbers: {},
          prompt: phrase('part-prompt', portion),
          scene: { apparatus: laidOut(portion, 0), sentence: shareSentence(portion) },
          ...findingShare(portion),
        }),
        paper: {
          prompt: phrase('deal-a-part-paper', portion),
          scene: onPaper(holders, '?'),
          answer: String(share),
        },
      }),
    };
  },
} satisfies Kind;
