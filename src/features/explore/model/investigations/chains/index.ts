// Every chain worth 10, and then every total that a chain can have.

import { addedUp, times } from '../../../../../exercises/model/hands/task.ts';
import { itemAt, range, sum } from '../../../../../shared/lists.ts';
import { phrase } from '../../../../../shared/messages/phrase.ts';
import { type Captures, everyChain, FAR_ROW, rowFor } from '../../far-row.ts';
import type { Investigation } from '../../investigation.ts';
import { inHouses } from './houses.ts';
import { huntFor, huntForTotals, linesWorth, sceneOf } from './hunts.ts';

/** The smallest total that shows that order matters. */
const WARM_UP = 5;
const TOTAL = 10;
/** The teacher's further total. Six 2s would make it, but they are a grand slam. */
const FURTHER = 12;

/** Ten seeds as so many 3s, then 2s, and any seed that is left over. */
function withThrees(threes: number): Captures {
  const left = TOTAL - 3 * threes;
  return [...times(threes, 3), ...times(Math.floor(left / 2), 2), ...times(left % 2, 1)];
}

/** From the least to the most, with one 2 after another made a 3. */
const growing = (houses: number): Captures[] =>
  range(0, houses).map((threes) => [...times(threes, 3), ...times(houses - threes, 2)]);

const chains: Investigation = {
  id: 'chains',
  title: 'chains-title',
  skill: 'adding',
  topics: ['explore-far-row'],

  hunts() {
    const all = everyChain();
    return [huntFor(all, WARM_UP), huntFor(all, TOTAL), huntForTotals(all)];
  },

  why() {
    const [total, left] = [TOTAL, TOTAL - 3];
    const lines = linesWorth(everyChain(), total);
    const twoThrees = inHouses([[withThrees(2)]], addedUp);
    return {
      prompt: phrase('chains-why', { total }),
      scene: inHouses([itemAt(lines, 0), itemAt(lines, 1), lines.slice(2).flat()]),
      right: {
        choice: phrase('chains-odd', { left }),
        show: [{ say: phrase('chains-odd-reply', { left }) }],
      },
      wrongs: [
        {
          choice: phrase('chains-table', { total }),
          show: [{ say: phrase('chains-table-reply', { total }), scene: twoThrees }],
        },
        {
          choice: phrase('chains-long'),
          show: [
            {
              say: phrase('chains-long-reply'),
              scene: inHouses([[[3, 2, 2, 2, 2]], [[3, 2, 2, 2]]], addedUp),
            },
          ],
        },
      ],
      think: phrase('chains-think', { total }),
      first: { say: phrase('chains-first'), scene: inHouses([[withThrees(1)]]) },
    };
  },

  reason() {
    const total = TOTAL;
    const lines = linesWorth(everyChain(), total);
    const ways = lines.map(({ length }) => length);
    return [
      {
        say: phrase('chains-left-over', { total }),
        scene: inHouses([[withThrees(1)], [withThrees(3)]]),
      },
      {
        say: phrase('chains-two-kinds', { total }),
        scene: inHouses([[withThrees(0)], [withThrees(2)]]),
      },
      {
        say: phrase('chains-orders', { count: sum(ways) }),
        scene: { ...inHouses(lines), sentence: addedUp(ways) },
      },
      {
        say: phrase('chains-one-more'),
        scene: inHouses(range(1, 3).map(growing), (chain) => String(sum(chain))),
      },
      // The upper limit, and its reason, are left for `biggest` to find.
      { say: phrase('chains-limits'), scene: sceneOf(rowFor([2])) },
    ];
  },

  halfPage() {
    const all = everyChain();
    const ways = linesWorth(all, TOTAL).map(({ length }) => length);
    const totals = all.map(sum);
    const limits = { least: Math.min(...totals), most: Math.max(...totals) };
    const further = linesWorth(all, FURTHER).flat().length;
    return {
      aim: phrase('chains-aim'),
      needs: phrase('chains-needs', { seeds: 3 * FAR_ROW.length }),
      start: phrase('chains-start', { first: WARM_UP, total: TOTAL }),
      asks: [
        phrase('chains-ask-order'),
        phrase('chains-ask-totals'),
        phrase('chains-ask-more', { total: FURTHER, count: further }),
      ],
      reason: phrase('chains-reason', { total: TOTAL, count: sum(ways), ...limits }),
    };
  },
};

export default chains;
