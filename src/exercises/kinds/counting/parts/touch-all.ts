import { phrase } from '../../../../shared/messages/phrase.ts';
import { countOf, type Holder, seedsToTouch } from '../../../model/hands/apparatus.ts';
import { howMany } from '../../../model/hands/how-many.ts';
import { handsQuestion, onPaper } from '../../../model/hands/task.ts';
import type { Question } from '../../../model/kind.ts';
import { countingHouses } from '../../../model/number-question.ts';

/** Touch every seed, and then say how many there were with their numbers gone. */
export function touchAll(holders: readonly Holder[]): Omit<Question, 'numbers'> {
  const start = { holders };
  const taps = seedsToTouch(start);
  const houses = holders.length;
  return handsQuestion({
    prompt: phrase('touch-prompt'),
    start,
    taps,
    writes: (made) => String(countOf(made)),
    think: phrase(houses > 1 ? 'count-row-think' : 'counting-think'),
    done: () => ({ say: phrase('touch-done') }),
    followUp: ({ marked }) =>
      howMany({
        prompt: phrase('touch-how-many'),
        apparatus: { holders: holders.map((holder) => ({ ...holder, untold: true })), marked },
        sentence: '?',
        answer: taps.length,
        pointing: (count) => ({ holders, marked: taps.slice(0, count) }),
        mistake: houses > 1 ? countingHouses(houses) : undefined,
      }),
    paper: {
      prompt: phrase('touch-paper'),
      scene: onPaper(holders, '?'),
      answer: String(taps.length),
    },
  });
}
