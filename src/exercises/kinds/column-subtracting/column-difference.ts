import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { fromColumns } from '../../model/worth/column-questions.ts';
import { type ColumnSum, levelOfSum } from '../../model/worth/columns.ts';
import { drawSubtraction, ranges, subtracting, topics } from './parts/subtracting.ts';

const ask = (sum: ColumnSum): Question => ({
  ...fromColumns(phrase('column-difference-prompt'), subtracting(sum)),
  paperPrompt: phrase('column-difference-paper'),
});

/** A subtraction in columns, from the numbers alone. */
export default {
  id: 'column-difference',
  editions: { 2: 'column-subtracting' },
  ranges,
  topics,
  generate: (random, level) => ask(drawSubtraction(random, level)),
  own: {
    numbers: [
      { label: 'own-upper', range: [10, 999], example: 52 },
      { label: 'own-lower', range: [1, 999], example: 27 },
    ],
    ask: (upper, lower) =>
      lower > upper ? phrase('own-too-few') : ask({ upper, sign: '−', lower }),
    level: (upper, lower) => levelOfSum({ upper, sign: '−', lower }),
  },
} satisfies Kind;
