import { type MessageId, type Phrase, phrase } from '../../shared/messages/phrase.ts';
import type { Question } from './kind.ts';
import { expecting } from './marking.ts';
import type { Frame, Scene, Showing } from './showing.ts';
import type { Slip } from './slips.ts';

/** A wrong number that has a known cause. */
export interface Misstep {
  readonly answer: number;
  readonly slip?: Slip;
  /** Said before the working is shown. */
  readonly say: Phrase;
  /** What it is said over, if not the question's own scene. */
  readonly scene?: Scene;
}

/** The houses were counted, and not their seeds. */
export const countingHouses = (answer: number): Misstep => ({
  answer,
  slip: 'counts-houses',
  say: phrase('slip-counts-houses'),
});

export interface Worked {
  readonly answer: number;
  /** The way to the answer with seeds, step by step. */
  readonly working: readonly Frame[];
  /** Ends the working, and is all that a right answer is shown. */
  readonly solved: Frame;
  readonly mistakes?: readonly Misstep[];
  /** Said of any other wrong number, before the working. It is given that number. */
  readonly together?: MessageId;
  /** The first two hints. The third is the working. */
  readonly think: Phrase;
  readonly first: Frame;
  /** Asked after a right answer. */
  readonly followUp?: Question;
}

/** The marking and hints of a question that is answered on the pad. */
export function numberQuestion(
  worked: Worked,
): Pick<Question, 'entry' | 'solution' | 'judge' | 'hints'> {
  const { answer, working, solved, mistakes = [], think, first, followUp } = worked;
  const whole: Showing = [...working, solved];
  return {
    entry: { by: 'count' },
    ...expecting(answer, {
      right: [solved],
      followUp,
      mistakes: mistakes.map(({ say, scene, ...cause }) => ({
        ...cause,
        show: [{ say, scene }, ...whole],
      })),
      otherwise: (given) => [
        { say: phrase(worked.together ?? 'hands-together', { given }) },
        ...whole,
      ],
    }),
    hints: [{ say: think }, first, whole],
  };
}

/** A number sentence with its answer in the box. */
export const answered = (sentence: string, answer: number): string =>
  sentence.replace('?', String(answer));
