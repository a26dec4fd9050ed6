import { itemAt } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind } from '../../model/kind.ts';
import { columnByColumn, seedsBefore } from '../../model/worth/column-questions.ts';
import { columnsOf } from '../../model/worth/columns.ts';
import { keepingTen, turningRound } from './parts/slips.ts';
import { drawSubtraction, ranges, subtracting, topics } from './parts/subtracting.ts';

/** A subtraction in columns, asked a column at a time. */
export default {
  id: 'take-each-column',
  editions: { 2: 'column-subtracting' },
  lessonOnlyFrom: 2,
  ranges,
  topics,
  generate(random, level) {
    const method = subtracting(drawSubtraction(random, level));
    return {
      ...columnByColumn(method, (at) => {
        const column = itemAt(columnsOf(method.sum), at);
        const { worth, upper, lower, before, after, digit } = column;
        const held = upper - before;
        // A house that was empty has been given its ten already.
        const isShort = after && held >= 0;
        return {
          prompt: phrase('take-each-column-prompt', { worth }),
          answer: digit,
          mistakes: [
            ...(isShort ? [turningRound(lower - held, seedsBefore(method, at), column)] : []),
            ...(before ? [keepingTen(digit + 1, method.stages, at - 1)] : []),
          ],
          think: phrase('take-each-column-think'),
        };
      }),
      paperPrompt: phrase('column-difference-paper'),
    };
  },
} satisfies Kind;
