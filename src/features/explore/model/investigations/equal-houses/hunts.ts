// A bench is the seeds in the heap, and how many houses are chosen. Offering it deals the heap.

import { countFrame } from '../../../../../exercises/model/count-along.ts';
import type { Scene } from '../../../../../exercises/model/showing.ts';
import { HOUSES } from '../../../../../rules/index.ts';
import { itemAt, range } from '../../../../../shared/lists.ts';
import { phrase } from '../../../../../shared/messages/phrase.ts';
import type { Bench, Find, Hunt, Offer } from '../../investigation.ts';
import { dealt } from './deals.ts';

export const FIRST_HEAP = 12;
/** Two primes, an odd heap that is not one, and a small heap with many ways. */
export const HEAPS = [7, 8, 9, 11];

export const factorsOf = (seeds: number): number[] =>
  range(1, seeds).filter((houses) => seeds % houses === 0);

const keyOf = (seeds: number): string => `heap-${seeds}`;
const idOf = (houses: number, each: number): string => `${houses}x${each}`;

function findOf(seeds: number, houses: number): Find {
  const each = seeds / houses;
  return {
    id: idOf(houses, each),
    text: `${houses} × ${each}`,
    taps: HEAPS.includes(seeds) ? [keyOf(seeds), houses] : [houses],
    hint: phrase('equal-houses-hint', { seeds, each }),
  };
}

function deal([seeds = 0, houses = 0]: Bench): Offer {
  if (houses === 0) return { show: [{ say: phrase('equal-houses-choose') }] };
  if (houses > seeds) return { show: [{ say: phrase('equal-houses-too-many', { seeds }) }] };
  const [each, left] = [Math.floor(seeds / houses), seeds % houses];
  const after = (rounds: number): Scene => ({
    apparatus: dealt(seeds, houses, rounds),
    sentence: `${houses} × ${rounds} = ${houses * rounds}`,
  });
  // One house takes the heap at once: a round for each seed would only be slow.
  const rounds = range(1, houses > 1 ? each - 1 : 0).map((round) =>
    countFrame(round * houses, after(round)),
  );
  const say = left
    ? phrase('equal-houses-left', { left, houses })
    : phrase('equal-houses-made', { houses, each });
  return {
    find: left ? undefined : idOf(houses, each),
    show: [...rounds, { say, scene: after(each) }],
  };
}

const DEALING: Pick<Hunt, 'cue' | 'scene' | 'tapsChoose' | 'tap' | 'offer'> = {
  cue: phrase('equal-houses-cue'),
  scene: ([seeds = 0, houses = 0]) => ({
    apparatus: dealt(seeds, houses),
    sentence: houses ? `${houses} × ? = ${seeds}` : undefined,
  }),
  tapsChoose: true,
  tap(bench, tap) {
    const heap = HEAPS.find((seeds) => keyOf(seeds) === tap);
    if (heap) return [heap, 0];
    const houses = Number(tap);
    return houses >= 1 && houses <= HOUSES.length ? [itemAt(bench, 0), houses] : bench;
  },
  offer: deal,
};

/** Each way shares a shelf with its turn-about, so a gap is beside the find that gives it away. */
export const oneHeap = (): Hunt => ({
  ...DEALING,
  id: 'twelve',
  task: phrase('equal-houses-task', { seeds: FIRST_HEAP }),
  start: [FIRST_HEAP, 0],
  shelves: factorsOf(FIRST_HEAP)
    .filter((houses) => houses * houses < FIRST_HEAP)
    .map((fewer) => ({
      finds: [fewer, FIRST_HEAP / fewer].map((houses) => findOf(FIRST_HEAP, houses)),
    })),
  done: phrase('equal-houses-done', { count: factorsOf(FIRST_HEAP).length }),
});

export const moreHeaps = (): Hunt => ({
  ...DEALING,
  id: 'heaps',
  task: phrase('equal-houses-more-task'),
  start: [itemAt(HEAPS, 0), 0],
  keys: HEAPS.map((seeds) => ({
    tap: keyOf(seeds),
    label: phrase('equal-houses-heap', { seeds }),
  })),
  keyInUse: ([seeds = 0]) => keyOf(seeds),
  buildsOn: true,
  shelves: HEAPS.map((seeds) => ({
    label: phrase('equal-houses-heap', { seeds }),
    finds: factorsOf(seeds).map((houses) => findOf(seeds, houses)),
  })),
  done: phrase('equal-houses-more-done'),
});
