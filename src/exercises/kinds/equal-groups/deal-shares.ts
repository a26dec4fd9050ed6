import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { seedOf, sharesIn } from '../../model/hands/apparatus.ts';
import { misdealt } from '../../model/hands/flaws.ts';
import { howMany } from '../../model/hands/how-many.ts';
import {
  addedUp,
  handsQuestion,
  heapOf,
  houseToFill,
  onPaper,
  times,
} from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { drawGroups, handfuls } from './parts/groups.ts';

/** Deal a heap fairly among some houses, and say what each gets. */
export default {
  id: 'deal-shares',
  editions: { 2: 'equal-groups' },
  ranges: handfuls,
  byHand: true,
  generate(random, level) {
    const groups = drawGroups(random, level, 'each', handfuls);
    const { houses, each, total } = groups;
    const holders = [heapOf(total), ...times(houses, houseToFill())];
    const sentence = `${total} ÷ ${houses} = ?`;

    return {
      numbers: groups,
      ...handsQuestion({
        prompt: phrase('deal-shares-prompt', groups),
        start: { holders },
        taps: times(each, range(1, houses)).flat(),
        writes: (made) => addedUp(sharesIn(made)),
        flawIn: misdealt,
        think: phrase('share-fairly-think'),
        done: () => ({ say: phrase('deal-shares-done') }),
        followUp: (made) =>
          howMany({
            prompt: phrase('deal-shares-how-many'),
            apparatus: made,
            sentence,
            answer: each,
            pointing: (count) => ({ ...made, ringed: [seedOf(1, count - 1)] }),
            mistake: { answer: total, say: phrase('deal-shares-one') },
          }),
        paper: {
          prompt: phrase('deal-shares-paper', groups),
          scene: onPaper(holders, sentence),
          answer: String(each),
        },
      }),
    };
  },
} satisfies Kind;
