// The biggest capture in one move, and the grand slam that sets its limit.

import type { Scene } from '../../../../exercises/model/showing.ts';
import { LAP } from '../../../../rules/index.ts';
import { moveOf } from '../../../../rules/move.ts';
import { groupedBy, itemAt, sum } from '../../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../../shared/messages/phrase.ts';
import {
  type Captures,
  chainOn,
  CORNER,
  everyChain,
  FAR_ROW,
  gameWith,
  hopedFor,
  moveOn,
  playedOut,
  rowFor,
  tapFarRow,
  tapsFor,
} from '../far-row.ts';
import type { Bench, Find, Hunt, Investigation, Offer, Shelf } from '../investigation.ts';

/** One capture of each smaller class of sizes is enough. All of the last are to be found. */
const CLASSES_FROM = [0, 7, 12];

/** One chain of each size, from the smallest. */
const bySize = (chains: readonly Captures[]): Captures[] =>
  [...groupedBy(chains, sum).values()]
    .map((same) => itemAt(same, 0))
    .sort((one, other) => sum(one) - sum(other));

const bestChain = (): Captures => itemAt(bySize(everyChain()), -1);
const fullRow = (): Bench => rowFor(FAR_ROW.map(() => 3));

const beforeMove = (row: Bench): Scene => ({
  board: { board: gameWith(row).position, stores: false, starred: [CORNER], arrows: true },
});

/** The board as the last seed falls, with a ring on each house that is captured. */
function afterSowing(row: Bench, seeds?: number): Scene {
  const { sown, chain } = moveOf(gameWith(row, seeds), CORNER);
  return chainOn({ board: sown }, chain);
}

const played = (row: Bench, say: Phrase, find?: string): Offer => ({
  find,
  show: playedOut(row, say),
});

function verdictOn(row: Bench): Phrase {
  const { captured, miss, sown, last } = moveOn(row);
  if (!miss) return phrase('biggest-captured', { captured });
  if (miss.why === 'grand-slam') return phrase('far-row-slam');
  return phrase('biggest-missed', { seeds: itemAt(sown.houses, last) });
}

const bench = (): Pick<Hunt, 'cue' | 'start' | 'scene' | 'tap' | 'trial' | 'buildsOn'> => ({
  cue: phrase('far-row-cue'),
  start: rowFor([]),
  scene: beforeMove,
  tap: tapFarRow,
  trial: 'explore-sow',
  buildsOn: true,
});

const findOf = (chain: Captures): Find => ({
  id: String(sum(chain)),
  text: String(sum(chain)),
  taps: tapsFor(rowFor(chain)),
  hint: phrase('biggest-hint', { houses: chain.length, size: sum(chain) }),
});

function captures(sizes: readonly Captures[]): Hunt {
  const classes = groupedBy(sizes, (chain) => CLASSES_FROM.filter((n) => n <= sum(chain)).length);
  const shelves = [...classes.values()].map((chains, at): Shelf => {
    const [least, most] = [sum(itemAt(chains, 0)), sum(itemAt(chains, -1))];
    const finds = chains.map(findOf);
    if (at === classes.size - 1) return { label: `${least}+`, finds };
    return { label: `${least}–${most}`, finds, enough: 1 };
  });
  return {
    id: 'captures',
    task: phrase('biggest-task'),
    ...bench(),
    offer(row) {
      const { captured } = moveOn(row);
      return played(row, verdictOn(row), captured > 0 ? String(captured) : undefined);
    },
    shelves,
    done: phrase('biggest-done', { most: sum(itemAt(sizes, -1)) }),
  };
}

/** Rows that look as if they beat the record. Nobody gets to the question without playing one. */
function tries(best: Captures): Hunt {
  const [most, start] = [sum(best), rowFor(best)];
  const finds = bySize(everyChain(hopedFor))
    .filter((chain) => sum(chain) > most)
    .map((chain): Find => {
      const name = phrase('biggest-try', { hoped: sum(chain) });
      return {
        ...findOf(chain),
        text: `${sum(chain)}?`,
        name,
        taps: tapsFor(rowFor(chain), start),
      };
    });
  return {
    id: 'tries',
    task: phrase('biggest-beat-task', { most }),
    ...bench(),
    start,
    offer(row) {
      const hoped = sum(hopedFor(row));
      if (hoped > most) return played(row, phrase('biggest-hoped', { hoped }), String(hoped));
      return played(row, hoped > 0 ? phrase('biggest-short', { hoped, most }) : verdictOn(row));
    },
    shelves: [{ label: phrase('biggest-slams'), finds }],
    done: phrase('biggest-beat-done', { most }),
  };
}

const biggest: Investigation = {
  id: 'biggest',
  title: 'biggest-title',
  skill: 'subtracting',
  topics: ['explore-far-row'],

  hunts() {
    const sizes = bySize(everyChain());
    return [captures(sizes), tries(itemAt(sizes, -1))];
  },

  why() {
    const best = bestChain();
    const most = sum(best);
    // A lap more drops a second seed in each house, so the row starts with one fewer.
    const seeds = FAR_ROW.length + LAP;
    const lapped = afterSowing(
      FAR_ROW.map((_, at) => (best[at] ?? 4) - 2),
      seeds,
    );
    return {
      prompt: phrase('biggest-why', { most }),
      scene: afterSowing(rowFor(best)),
      right: { choice: phrase('biggest-spare'), show: [{ say: phrase('biggest-spare-reply') }] },
      wrongs: [
        {
          choice: phrase('biggest-few', { seeds: FAR_ROW.length }),
          show: [{ say: phrase('biggest-few-reply', { seeds, most }), scene: lapped }],
        },
        {
          choice: phrase('biggest-room', { most }),
          show: [{ say: phrase('biggest-room-reply'), scene: afterSowing(FAR_ROW.map(() => 3)) }],
        },
      ],
      think: phrase('biggest-think'),
      first: { say: phrase('biggest-first'), scene: afterSowing(fullRow()) },
    };
  },

  reason() {
    const best = bestChain();
    const [houses, most] = [best.length, sum(best)];
    const record = afterSowing(rowFor(best));
    return [
      { say: phrase('biggest-each'), scene: afterSowing(rowFor([3, 4])) },
      { say: phrase('biggest-all', { houses: FAR_ROW.length }), scene: afterSowing(fullRow()) },
      {
        say: phrase('biggest-so', { houses, most }),
        scene: { ...record, sentence: `${houses} × 3 = ${most}` },
      },
    ];
  },

  halfPage() {
    const best = bestChain();
    const [houses, most, hoped] = [best.length, sum(best), sum(hopedFor(fullRow()))];
    const seeds = FAR_ROW.length;
    return {
      aim: phrase('biggest-aim'),
      needs: phrase('biggest-needs', { seeds: seeds + hoped }),
      start: phrase('biggest-start', { seeds }),
      asks: [
        phrase('biggest-ask-record'),
        phrase('biggest-ask-slam'),
        phrase('biggest-ask-rule', { hoped }),
      ],
      reason: phrase('biggest-reason', { houses, most }),
    };
  },
};

export default biggest;
