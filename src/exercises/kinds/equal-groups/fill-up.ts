import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { heldAt, sharesIn } from '../../model/hands/apparatus.ts';
import { leftInHeap, miscount } from '../../model/hands/flaws.ts';
import { howMany } from '../../model/hands/how-many.ts';
import { fullIn } from '../../model/hands/scoops.ts';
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

/** More houses than are ever needed, so that they don't tell the answer. */
const ROW = 6;

/** Fill any houses with so many each until the heap is gone, and say how many that is. */
export default {
  id: 'fill-up',
  editions: { 2: 'equal-groups' },
  ranges: handfuls,
  byHand: true,
  generate(random, level) {
    const groups = drawGroups(random, level, 'houses', handfuls);
    const { houses, each, total } = groups;
    const holders = [heapOf(total), ...times(ROW, houseToFill())];
    const sentence = `? × ${each} = ${total}`;

    return {
      numbers: groups,
      ...handsQuestion({
        prompt: phrase('fill-up-prompt', groups),
        start: { holders },
        taps: range(1, houses).flatMap((house) => times(each, house)),
        writes: (made) => addedUp(sharesIn(made)),
        flawIn: (made) =>
          fullIn(made)
            .map((house) => miscount(heldAt(made, house), each, [house]))
            .find(Boolean) ?? leftInHeap(made, 1),
        think: phrase('fill-up-think', groups),
        followUp: (made) =>
          howMany({
            prompt: phrase('fill-up-how-many'),
            apparatus: made,
            sentence,
            answer: houses,
            pointing: (count) => ({ ...made, ringed: fullIn(made).slice(0, count) }),
          }),
        paper: {
          prompt: phrase('fill-up-paper', groups),
          scene: onPaper([heapOf(total)], sentence),
          answer: String(houses),
        },
      }),
    };
  },
} satisfies Kind;
