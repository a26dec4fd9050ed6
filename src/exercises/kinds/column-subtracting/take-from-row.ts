import { phrase } from '../../../shared/messages/phrase.ts';
import { type Apparatus, handleOf, heldAt } from '../../model/hands/apparatus.ts';
import type { ArrangementFlaw } from '../../model/hands/flaws.ts';
import { handsQuestion } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { askedIn, tapsOf, termsOf } from '../../model/worth/column-questions.ts';
import { answerTo, columnsOf, type ColumnSum, inLine } from '../../model/worth/columns.ts';
import { housesWorth, numberIn, shown, upperRow } from '../../model/worth/houses.ts';
import { whichNumber } from '../../model/worth/reading.ts';
import { drawSubtraction, ranges, subtracting, topics } from './parts/subtracting.ts';

/** What has to be put back comes first, and then what is left to do, from the ones. */
function flawIn(made: Apparatus, sum: ColumnSum): ArrangementFlaw | undefined {
  const held = (house: number): number => heldAt(made, house);
  const columns = columnsOf(sum).map(({ worth, lower }) => {
    const [above = 0, below = 0] = housesWorth(made, worth);
    const values = { worth, seeds: lower, number: sum.lower };
    return { above, below, values, toTake: lower - held(below) };
  });
  const over = columns.find(({ toTake }) => toTake < 0);
  if (over) return { say: phrase('take-from-row-over', over.values), ringed: [over.below] };
  const under = columns.find(({ toTake }) => toTake > 0);
  if (under) {
    const { above, values, toTake } = under;
    if (held(above) >= toTake)
      return { say: phrase('take-from-row-more', values), ringed: [above] };
    const arrow = handleOf(held(above - 1) > 0 ? above : above - 1);
    return { say: phrase('take-from-row-short', values), ringed: [above, arrow] };
  }
  const full = columns.find(({ above }) => held(above) > 9);
  return full && { say: phrase('take-from-row-spare'), ringed: [full.above, handleOf(full.above)] };
}

/** Take a number out of a row, unpacking where a house runs out, and read what is left. */
export default {
  id: 'take-from-row',
  editions: { 2: 'column-subtracting' },
  ranges,
  topics,
  byHand: true,
  generate(random, level) {
    const sum = drawSubtraction(random, level);
    const method = subtracting(sum);
    const numbers = termsOf(sum);

    return {
      numbers,
      ...handsQuestion({
        prompt: phrase('take-from-row-prompt', numbers),
        start: method.start,
        taps: tapsOf(method),
        writes: (made) => inLine({ ...sum, lower: numberIn(made, 1) }),
        aim: `− ${sum.lower}`,
        flawIn: (made) => flawIn(made, sum),
        think: method.think,
        done: () => ({ say: phrase('take-from-row-done', numbers) }),
        followUp: () =>
          whichNumber(phrase('take-from-row-left'), shown(answerTo(sum)), askedIn(sum)),
        paper: {
          prompt: phrase(
            level === 1 ? 'take-from-row-paper' : 'take-from-row-unpack-paper',
            numbers,
          ),
          scene: { apparatus: upperRow(method.start), sentence: askedIn(sum) },
          answer: String(answerTo(sum)),
        },
      }),
    };
  },
} satisfies Kind;
