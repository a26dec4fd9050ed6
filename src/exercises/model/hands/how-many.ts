import { itemAt, range } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { countFrame } from '../count-along.ts';
import type { Question } from '../kind.ts';
import { answered, type Misstep, numberQuestion } from '../number-question.ts';
import type { Scene } from '../showing.ts';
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
  readonly mistake?: Misstep;
  readonly followUp?: Question;
}

/**
 * Asks for the number that an arrangement shows. It follows any task that could be finished by
 * tapping everything, so that a right answer is evidence of something.
 */
export function howMany(asked: Asked): Question {
  const { prompt, apparatus, sentence, answer, counts = range(1, answer), mistake } = asked;
  const at = (step: number): Scene => ({ apparatus: asked.pointing(step), sentence });

  return {
    numbers: {},
    prompt,
    scene: { apparatus, sentence },
    ...numberQuestion({
      answer,
      working: counts.map((count, step) => countFrame(count, at(step + 1))),
      solved: {
        say: phrase('hands-answer', { answer }),
        scene: { apparatus, sentence: answered(sentence, answer) },
      },
      mistakes: mistake && [mistake],
      followUp: asked.followUp,
      think: phrase('hands-think'),
      first: { say: phrase('hands-first', { count: itemAt(counts, 0) }), scene: at(1) },
    }),
  };
}
