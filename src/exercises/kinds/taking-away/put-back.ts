import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { countFrame } from '../../model/count-along.ts';
import { type Apparatus, heldAt, heldIn } from '../../model/hands/apparatus.ts';
import {
  added,
  handsQuestion,
  heapOf,
  houseToFill,
  onPaper,
  times,
} from '../../model/hands/task.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { answered, numberQuestion } from '../../model/number-question.ts';
import type { Scene } from '../../model/showing.ts';
import { drawTaking, ranges, type Taking } from './parts/taking.ts';

const startSentence = ({ taken, left }: Taking): string => `? − ${taken} = ${left}`;

/** The house, with so many of the gold seeds back in it. */
const returned = ({ taken, left }: Taking, seeds: number): Apparatus => ({
  holders: [
    { ...heapOf(taken - seeds), kept: 0 },
    { ...houseToFill(left + seeds), kept: left, untold: true },
  ],
});

function atFirst(taking: Taking): Question {
  const { whole, taken, left } = taking;
  const sentence = startSentence(taking);
  const step = (back: number): Scene => ({ apparatus: returned(taking, back), sentence });
  const first = { say: phrase('put-back-first', { left, next: left + 1 }), scene: step(1) };

  return {
    numbers: taking,
    prompt: phrase('put-back-at-first'),
    scene: step(taken),
    ...numberQuestion({
      answer: whole,
      working: range(1, taken).map((back) => countFrame(left + back, step(back))),
      solved: {
        say: phrase('put-back-solved', taking),
        scene: { ...step(taken), sentence: answered(sentence, whole) },
      },
      mistakes: [
        { answer: whole - 1, slip: 'counts-start', ...first },
        { answer: left, say: phrase('put-back-left', taking), scene: step(0) },
        { answer: Math.abs(left - taken), say: phrase('put-back-not-less'), scene: step(0) },
      ],
      think: phrase('put-back-think', taking),
      first,
    }),
  };
}

/** Put back what was taken, and say what the house held at first. So adding checks taking away. */
export default {
  id: 'put-back',
  editions: { 2: 'taking-away' },
  ranges,
  byHand: true,
  generate(random, level) {
    const taking = drawTaking(random, level);
    const { whole, taken, left } = taking;

    return {
      numbers: taking,
      ...handsQuestion({
        prompt: phrase('put-back-prompt', taking),
        start: { ...returned(taking, 0), cue: 'put-back-cue' },
        taps: times(taken, 1),
        writes: (made) => added([left, heldAt(made, 1) - left]),
        aim: `${left} + ${taken}`,
        flawIn: (made) =>
          heldIn(made)[0] ? { say: phrase('put-back-all'), ringed: [1] } : undefined,
        think: phrase('put-back-where'),
        done: () => ({ say: phrase('put-back-done') }),
        followUp: () => atFirst(taking),
        paper: {
          prompt: phrase('put-back-paper'),
          scene: onPaper([{ is: 'house', seeds: left }], startSentence(taking)),
          answer: String(whole),
        },
      }),
    };
  },
} satisfies Kind;
