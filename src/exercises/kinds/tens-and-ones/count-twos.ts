import { HOUSES, rowOf } from '../../../rules/index.ts';
import { ascending, range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { shuffle } from '../../../shared/random.ts';
import { countHouses } from '../../model/count-along.ts';
import type { Kind } from '../../model/kind.ts';
import { countingHouses, numberQuestion } from '../../model/number-question.ts';
import { scatter, within } from '../../model/positions.ts';

const ranges = {
  1: { houses: [2, 5] },
  2: { houses: [5, 9] },
  3: { houses: [8, 12] },
} as const satisfies Kind['ranges'];

/** Houses of two are counted in twos. */
export default {
  id: 'count-twos',
  editions: { 1: 'tens-and-ones' },
  ranges,
  generate(random, level) {
    const houses = within(random, ranges[level].houses);
    const starred = ascending(
      shuffle(random, level === 1 ? rowOf('north') : HOUSES).slice(0, houses),
    );
    const board = scatter(random, [0, 0], Object.fromEntries(starred.map((house) => [house, 2])));
    const view = { board, starred, numerals: false, stores: false };
    const frames = countHouses(view, starred);
    const counts = range(1, houses).map((pair) => pair * 2);
    const whole = {
      say: phrase('count-twos-total', { counts: counts.join(', '), seeds: houses * 2 }),
      scene: frames[houses - 1]?.scene,
    };

    return {
      numbers: { houses },
      prompt: phrase('count-twos-prompt'),
      scene: { board: view },
      ...numberQuestion({
        answer: houses * 2,
        working: frames,
        solved: whole,
        mistakes: [countingHouses(houses)],
        together: 'count-twos-together',
        think: phrase('count-twos-think'),
        first: { say: phrase('count-twos-first'), scene: frames[0]?.scene },
      }),
    };
  },
} satisfies Kind;
