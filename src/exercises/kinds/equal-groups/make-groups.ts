import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { sharesIn } from '../../model/hands/apparatus.ts';
import { howMany } from '../../model/hands/how-many.ts';
import {
  added,
  handsQuestion,
  heapOf,
  houseToFill,
  onPaper,
  times,
} from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { countingHouses } from '../../model/number-question.ts';
import { within } from '../../model/positions.ts';
import { drawGroups, handfuls } from './parts/groups.ts';

/** Make so many equal houses, and say how many seeds that took. */
export default {
  id: 'make-groups',
  editions: { 2: 'equal-groups' },
  ranges: handfuls,
  byHand: true,
  generate(random, level) {
    const groups = drawGroups(random, level, 'houses', handfuls);
    const { houses, each, total } = groups;
    const row = times(houses, houseToFill());
    const sentence = `${houses} × ${each} = ?`;

    return {
      numbers: groups,
      ...handsQuestion({
        prompt: phrase('make-groups-prompt', groups),
        start: { holders: [heapOf(total + within(random, [2, 4])), ...row] },
        taps: range(1, houses).flatMap((house) => times(each, house)),
        writes: (made) => added(sharesIn(made)),
        aim: times(houses, each).join(' + '),
        think: phrase('make-groups-think', groups),
        followUp: (made) =>
          howMany({
            prompt: phrase('make-groups-how-many'),
            apparatus: made,
            sentence,
            answer: total,
            counts: range(1, houses).map((house) => house * each),
            pointing: (house) => ({ ...made, ringed: range(1, house) }),
            mistake: countingHouses(houses),
          }),
        paper: {
          prompt: phrase('make-groups-paper', groups),
          scene: onPaper(row, sentence),
          answer: String(total),
        },
      }),
    };
  },
} satisfies Kind;
