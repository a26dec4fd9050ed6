import { itemAt, range } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { countFrame } from '../count-along.ts';
import type { Question } from '../kind.ts';
import { expecting } from '../marking.ts';
import type { Scene, Showing } from '../showing.ts';
import type { Slip } from '../slips.ts';
import type { Apparatus } from './apparatus.ts';

interface Asked {
  readonly prompt: Phrase;
  readonly apparatus: Apparatus;
  /** With a `?` for the answer. */
  readonly sentence: string;
  readonly answer: number;
  /** The numbers that are said on the way to the answer: 1, 2, 3 and so on, if left out. */
  readonly counts?: readonly number[];
  /** The apparatus at a step of that count, from 1. */
  pointing(step: number): Apparatus;
  readonly mistake?: { readonly answer: number; readonly slip?: Slip; readonly say: Phrase };
}

/**
 * Asks for the number that an arrangement shows. It follows any task that could be finished by
 * tapping everything, so that a right answer is evidence of something.
 */
export function howMany(asked: Asked): Question {
  const { prompt, apparatus, sentence, answer, counts = range(1, answer), mistake } = asked;
  const at = (step: number): Scene => ({ apparatus: asked.pointing(step), sentence });
  const whole = {
    say: phrase('hands-answer', { answer }),
    scene: { apparatus, sentence: sentence.replace('?', String(answer)) },
  };
  const counted: Showing = [...counts.map((count, step) => countFrame(count, at(step + 1))), whole];

  return {
    numbers: {},
    prompt,
    scene: { apparatus, sentence },
    entry: { by: 'count' },
    // A follow-up keeps whatever it leaves out of the question before.
    refuse: undefined,
    ...expecting(answer, {
      right: [whole],
      mistakes: mistake && [{ ...mistake, show: [{ say: mistake.say }, ...counted] }],
      otherwise: (given) => [{ say: phrase('hands-together', { given }) }, ...counted],
    }),
    hints: [
      { say: phrase('hands-think') },
      { say: phrase('hands-first', { count: itemAt(counts, 0) }), scene: at(1) },
      counted,
    ],
  };
}
