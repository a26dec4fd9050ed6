// The bench is a far row before the move. The child sees it just after the last seed has fallen.

import { addedUp } from '../../../../../exercises/model/hands/task.ts';
import type { Scene } from '../../../../../exercises/model/showing.ts';
import { groupedBy, itemAt, sum } from '../../../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../../../shared/messages/phrase.ts';
import {
  type Captures,
  chainOn,
  hopedFor,
  moveOn,
  rowFor,
  tapFarRow,
  tapsFor,
} from '../../far-row.ts';
import type { Bench, Find, Hunt, Offer } from '../../investigation.ts';
import { written } from './houses.ts';

/** A house goes round from one seed to three, so no tap is spent on a four. */
const MOST_SET = 2;
/** As many totals as one shelf has room for. */
const ON_A_SHELF = 7;

export function sceneOf(row: Bench): Scene {
  const { sown, last } = moveOn(row);
  return chainOn({ board: sown, starred: [last] }, hopedFor(row));
}

const saying = (say: Phrase, find?: string): Offer => ({ find, show: [{ say }] });

/** The rules say what is a chain, and `judge` whether it is a find. */
const benchFor = (
  judge: (chain: Captures, row: Bench) => Offer,
): Pick<Hunt, 'cue' | 'start' | 'scene' | 'tap' | 'offer'> => ({
  cue: phrase('far-row-cue'),
  start: rowFor([]),
  scene: sceneOf,
  tap: (row, tap) => tapFarRow(row, tap, MOST_SET),
  offer(row) {
    const { chain, miss } = moveOn(row);
    if (!miss) return judge(chain, row);
    return saying(phrase(miss.why === 'grand-slam' ? 'far-row-slam' : 'chains-no-start'));
  },
});

/** The chains of one total, in a line for each place of the first 3. Those with no 3 are last. */
export function linesWorth(chains: readonly Captures[], total: number): Captures[][] {
  const worth = chains.filter((chain) => sum(chain) === total);
  worth.sort((one, other) => other.join().localeCompare(one.join()));
  return [...groupedBy(worth, (chain) => chain.indexOf(3)).values()];
}

const findOf = (chain: Captures): Find => ({
  id: chain.join(''),
  text: written(chain),
  taps: tapsFor(rowFor(chain)),
  hint: phrase('chains-hint', { twos: chain.includes(3) ? chain.indexOf(3) : 'all' }),
});

export function huntFor(chains: readonly Captures[], total: number): Hunt {
  const lines = linesWorth(chains, total);
  return {
    id: `worth-${total}`,
    task: phrase('chains-task', { total }),
    ...benchFor((chain, row) => {
      const made = sum(chain);
      if (made === total)
        return saying(phrase('chains-found', { sum: addedUp(chain) }), findOf(chain).id);
      const hasGap = row.slice(chain.length).some(Boolean);
      return saying(phrase(hasGap ? 'chains-gap' : 'chains-other', { made, total }));
    }),
    shelves: lines.map((line) => ({ finds: line.map(findOf) })),
    done: phrase('chains-done', { total, count: lines.flat().length }),
  };
}

export function huntForTotals(chains: readonly Captures[]): Hunt {
  const byTotal = [...groupedBy(chains, sum)].sort(([one], [other]) => one - other);
  const finds = byTotal.map(([total, worth]): Find => {
    const shortest = itemAt(worth, 0);
    const hint = phrase('chains-total-hint', { total, houses: shortest.length });
    return { ...findOf(shortest), id: String(total), text: String(total), hint };
  });
  const [[least], [most]] = [itemAt(byTotal, 0), itemAt(byTotal, -1)];
  return {
    id: 'totals',
    task: phrase('chains-totals-task'),
    ...benchFor((chain) => saying(phrase('chains-made', { total: sum(chain) }), `${sum(chain)}`)),
    buildsOn: true,
    shelves: [{ finds: finds.slice(0, ON_A_SHELF) }, { finds: finds.slice(ON_A_SHELF) }],
    done: phrase('chains-totals-done', { least, most }),
  };
}
