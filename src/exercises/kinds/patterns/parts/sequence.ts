import {
  chartDrawing,
  hundredWindow,
  rowsUpTo,
} from '../../../../board/model/figures/hundred-chart.ts';
import { itemAt } from '../../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../../shared/messages/phrase.ts';
import type { Question } from '../../../model/kind.ts';
import { expecting } from '../../../model/marking.ts';
import type { Scene } from '../../../model/showing.ts';

interface Sequence {
  /** Every number of the pattern, from its start to the foot of the window. */
  readonly numbers: readonly number[];
  readonly step: number;
  readonly first: number;
  readonly rows: number;
  readonly rule: Phrase;
  /** Shows how the pattern begins. */
  readonly figure: Scene['figure'];
}

/** Which squares of a window belong to a pattern? Replies show the whole width of the chart. */
export function sequenceQuestion(
  sequence: Sequence,
): Pick<Question, 'scene' | 'entry' | 'solution' | 'judge' | 'hints'> {
  const { numbers, step, first, rows, rule, figure } = sequence;
  const window = hundredWindow(first, rows).flat();
  const inside = numbers.filter((number) => window.includes(number));
  const upTo = (last: number): Scene => {
    const ringed = numbers.filter((number) => number <= last);
    const label = phrase('pattern-chart', { ringed: ringed.join(', ') });
    return { figure: chartDrawing(rowsUpTo(itemAt(window, -1)), label, { ringed }) };
  };
  const whole = { say: rule, scene: upTo(Infinity) };

  return {
    scene: { figure },
    entry: { by: 'squares', first, rows },
    ...expecting(inside, {
      right: [whole],
      otherwise(_, tapped) {
        const stray = tapped.find((square) => !inside.includes(square));
        const square = stray ?? inside.find((wanted) => !tapped.includes(wanted)) ?? first;
        const id = stray === undefined ? 'pattern-missed' : 'pattern-stray';
        return [{ say: phrase(id, { square, step }), scene: upTo(square + step - 1) }];
      },
    }),
    hints: [
      { say: phrase('pattern-think') },
      { say: phrase('pattern-first', { step }), scene: upTo(itemAt(numbers, 1)) },
      [whole],
    ],
  };
}
