import type { Drawing } from '../../../board/model/drawing/drawing.ts';
import { stairs } from '../../../board/model/figures/stairs.ts';
import { type House, rowOf, seedsIn } from '../../../rules/index.ts';
import { itemAt } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick, shuffle } from '../../../shared/random.ts';
import type { Kind } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { ownRowOnly, scatter } from '../../model/positions.ts';
import type { Frame } from '../../model/showing.ts';
import { unequal } from './parts/unequal-houses.ts';

const ranges = {
  1: { seeds: [1, 6] },
  2: { seeds: [2, 9] },
  3: { seeds: [4, 9] },
} as const satisfies Kind['ranges'];

const ROW = rowOf('south');

function pictureOf(want: string): Drawing {
  const towers =
    want === 'same'
      ? [{ blocks: 4 }, { blocks: 0, caption: '=' }, { blocks: 4, wanted: true }]
      : [1, 2, 3, 4, 6].map((blocks) => ({ blocks, wanted: blocks === (want === 'most' ? 6 : 1) }));
  return stairs(towers, phrase('most-or-fewest-towers', { want }));
}

/** Which house has the most, the fewest, or as many as another? */
export default {
  id: 'most-or-fewest',
  editions: { 1: 'comparing' },
  ranges,
  generate(random, level) {
    const want = pick(random, ['most', 'fewest', 'same']);
    const row = unequal(random, ROW, ranges[level].seeds);
    const rising = [...ROW].sort((a, b) => (row[a] ?? 0) - (row[b] ?? 0));
    const house = want === 'same' ? pick(random, ROW) : itemAt(rising, want === 'most' ? -1 : 0);
    const seeds = row[house] ?? 0;
    const starred = want === 'same' ? [pick(random, rowOf('north'))] : [];
    const twin = Object.fromEntries(starred.map((other) => [other, seeds]));
    const board = scatter(random, [0, 0], { ...row, ...twin });
    // Numerals help with small numbers; later the seeds themselves must be compared.
    const view = { board, starred, stores: false, numerals: level === 1 };
    const figure = pictureOf(want);
    const told = (tapped: House): Frame => {
      const held = seedsIn(board, tapped);
      const id = tapped === house ? 'most-or-fewest-found' : 'most-or-fewest-other';
      const shown = { ...view, numerals: true, counted: { [tapped]: held } };
      return { say: phrase(id, { want, held, seeds }), scene: { board: shown, figure } };
    };
    const rival = shuffle(random, ROW).filter((other) => other !== house);

    return {
      numbers: { seeds },
      prompt: phrase('most-or-fewest-prompt', { want }),
      paperPrompt: phrase('most-or-fewest-paper', { want }),
      scene: { board: view, figure, figureIsCue: true },
      entry: { by: 'house' },
      refuse: ownRowOnly,
      ...expecting(house, { right: [told(house)], otherwise: (tapped) => [told(tapped)] }),
      hints: [
        { say: phrase('most-or-fewest-think', { want }) },
        {
          say: phrase('most-or-fewest-first'),
          scene: { board: { ...view, numerals: true, ringed: [house, itemAt(rival, 0)] }, figure },
        },
        [told(house)],
      ],
    };
  },
} satisfies Kind;
