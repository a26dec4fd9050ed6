import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { fromColumns } from '../../model/worth/column-questions.ts';
import { type ColumnSum, levelOfSum } from '../../model/worth/columns.ts';
import { adding, drawSum, ranges, topics } from './parts/adding.ts';

const ask = (sum: ColumnSum): Question => ({
  ...fromColumns(phrase('column-sum-prompt'), adding(sum)),
  paperPrompt: phrase('column-sum-paper'),
});

/** A sum in columns, from the numbers alone. */
export default {
  id: 'column-sum',
  editions: { 2: 'column-adding' },
  ranges,
  topics,
  generate: (random, level) => ask(drawSum(random, level)),
  own: {
    numbers: [
      { label: 'own-upper', range: [10, 998], example: 38 },
      { label: 'own-lower', range: [1, 989], example: 25 },
    ],
    ask: (upper, lower) =>
      upper + lower > 999 ? phrase('own-past-hundreds') : ask({ upper, sign: '+', lower }),
    level: (upper, lower) => levelOfSum({ upper, sign: '+', lower }),
  },
} satisfies Kind;
