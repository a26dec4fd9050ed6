import { range } from '../../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../../shared/messages/phrase.ts';
import { countFrame } from '../../../model/count-along.ts';
import type { Question } from '../../../model/kind.ts';
import { type Misstep, numberQuestion } from '../../../model/number-question.ts';
import type { Scene } from '../../../model/showing.ts';

interface Gap {
  readonly from: number;
  readonly to: number;
  readonly prompt: Phrase;
  /** The picture once the count has reached a number. */
  readonly figureAt: (reached: number) => Scene['figure'];
}

/** The numbers that a count from one score up to another rests on: each one, or else the tens. */
const stopsOf = (from: number, to: number): number[] =>
  range(from + 1, to).filter((stop) => to - from <= 10 || stop % 10 === 0 || stop === to);

/** How far is it from one score to another? The answer is the gap on the track. */
export function gapQuestion({ from, to, prompt, figureAt }: Gap): Omit<Question, 'numbers'> {
  const gap = to - from;
  const at = (reached: number): Scene => ({
    figure: figureAt(reached),
    sentence: `${from} + ? = ${to}`,
  });
  const whole = {
    say: phrase('gap-found', { from, to, gap }),
    scene: { figure: figureAt(to), sentence: `${from} + ${gap} = ${to}` },
  };
  const stops = stopsOf(from, to);

  const [first = to] = stops;

  return {
    prompt,
    scene: at(from),
    ...numberQuestion({
      answer: gap,
      working: stops.map((stop) => countFrame(stop - from, at(stop))),
      solved: whole,
      mistakes: [
        ...[...new Set([to, from + to])].map((answer): Misstep => ({
          answer,
          slip: 'gives-total',
          say: phrase('slip-gives-total'),
        })),
        { answer: gap + 1, slip: 'counts-start', say: phrase('gap-one-over') },
      ],
      together: 'gap-together',
      think: phrase('gap-think'),
      first: { say: phrase('gap-first', { hops: first - from }), scene: at(first) },
    }),
  };
}
