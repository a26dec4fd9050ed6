import { itemAt, sum } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { countOf } from '../../model/hands/apparatus.ts';
import { addedUp, handsQuestion } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { drawHouses, holdersOf, inAll, numbersOf } from './parts/row.ts';

const ranges = {
  1: { houses: [3, 3], fullest: [3, 5], total: [6, 10] },
  2: { houses: [4, 4], fullest: [5, 9], total: [15, 22] },
  3: { houses: [5, 5], fullest: [11, 16], total: [32, 48] },
} as const satisfies Kind['ranges'];

const ROUND = { 1: 5, 2: 10, 3: 20 };

/** Find the two houses that make a round number, and add the others on to that. */
export default {
  id: 'pair-first',
  editions: { 2: 'adding' },
  ranges,
  byHand: true,
  generate(random, level) {
    const round = ROUND[level];
    const houses = drawHouses(random, ranges[level], round);
    const { held, pair } = houses;
    const written = held.join(' + ');

    return {
      numbers: numbersOf(held),
      ...handsQuestion({
        prompt: phrase('pair-first-prompt', { round }),
        start: { holders: holdersOf(held).map((house) => ({ ...house, to: 'cover' })) },
        taps: pair,
        writes: ({ marked = [] }) =>
          marked.length > 0 ? addedUp(marked.map((house) => itemAt(held, house))) : written,
        aim: `? + ? = ${round}`,
        flawIn(made) {
          const { marked = [] } = made;
          const seeds = countOf(made);
          if (marked.length === 2 && seeds === round) return undefined;
          const extra = marked.filter((house) => !pair.includes(house));
          if (extra.length === 0) {
            const missing = pair.filter((house) => !marked.includes(house)).slice(0, 1);
            return { say: phrase('hands-uncovered'), ringed: missing };
          }
          const id = marked.length === 2 ? 'pair-first-other' : 'pair-first-two';
          return { say: phrase(id, { seeds, round }), ringed: extra };
        },
        think: phrase('pair-first-think', { round }),
        done: () => ({ say: phrase('two-ways-done', { total: round }) }),
        followUp: () => ({
          ...inAll(houses, phrase('pair-first-on', { round }), true),
          numbers: {},
        }),
        paper: {
          prompt: phrase('pair-first-paper', { round }),
          scene: { sentence: `${written} = ?` },
          answer: String(sum(held)),
        },
      }),
    };
  },
} satisfies Kind;
