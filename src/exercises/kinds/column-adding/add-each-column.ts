import { itemAt } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind } from '../../model/kind.ts';
import { columnByColumn } from '../../model/worth/column-questions.ts';
import { columnsOf } from '../../model/worth/columns.ts';
import { adding, drawSum, losingNewTen, ranges, topics, totalOf } from './parts/adding.ts';

/** A sum in columns, asked a column at a time. */
export default {
  id: 'add-each-column',
  editions: { 2: 'column-adding' },
  lessonOnlyFrom: 2,
  ranges,
  topics,
  generate(random, level) {
    const method = adding(drawSum(random, level));
    return {
      ...columnByColumn(method, (at) => {
        const column = itemAt(columnsOf(method.sum), at);
        const { worth, before, after, digit } = column;
        const answer = totalOf(column);
        return {
          prompt: phrase('add-each-column-prompt', { worth }),
          answer,
          mistakes: [
            ...(before ? [losingNewTen(answer - 1, method.stages, at - 1)] : []),
            ...(after ? [{ answer: digit, say: phrase('add-each-column-digit', { digit }) }] : []),
          ],
          think: phrase('add-each-column-think'),
        };
      }),
      paperPrompt: phrase('column-sum-paper'),
    };
  },
} satisfies Kind;
