// The ways for a heap to fill equal houses, which are its factors, and the heaps that have only two.

import type { Scene } from '../../../../../exercises/model/showing.ts';
import { itemAt, range } from '../../../../../shared/lists.ts';
import { phrase } from '../../../../../shared/messages/phrase.ts';
import type { Investigation } from '../../investigation.ts';
import { dealsOf } from './deals.ts';
import { factorsOf, FIRST_HEAP, HEAPS, moreHeaps, oneHeap } from './hunts.ts';

/** The teacher's questions go up to this heap. */
const LARGEST_ASKED = 20;

const isPrime = (seeds: number): boolean => factorsOf(seeds).length === 2;

const PRIMES = HEAPS.filter(isPrime);
const OTHERS = HEAPS.filter((seeds) => !isPrime(seeds));
const [SMALL, LARGE] = [itemAt(PRIMES, 0), itemAt(PRIMES, 1)];
const [EVEN, ODD] = [itemAt(OTHERS, 0), itemAt(OTHERS, 1)];

const tried = (seeds: number, houses: number[]): Scene => ({ figure: dealsOf(seeds, houses) });
const waysOf = (seeds: number): Scene => tried(seeds, factorsOf(seeds));

const equalHouses: Investigation = {
  id: 'equal-houses',
  title: 'equal-houses-title',
  skill: 'dividing',
  hunts: () => [oneHeap(), moreHeaps()],

  why: () => ({
    prompt: phrase('equal-houses-why', { small: SMALL, large: LARGE }),
    scene: waysOf(SMALL),
    right: {
      choice: phrase('equal-houses-over'),
      show: [{ say: phrase('equal-houses-over-reply') }],
    },
    wrongs: [
      {
        choice: phrase('equal-houses-odd'),
        show: [
          {
            say: phrase('equal-houses-odd-reply', { seeds: ODD, count: factorsOf(ODD).length }),
            scene: waysOf(ODD),
          },
        ],
      },
      {
        choice: phrase('equal-houses-small'),
        show: [
          {
            say: phrase('equal-houses-small-reply', {
              seeds: EVEN,
              large: LARGE,
              count: factorsOf(EVEN).length,
            }),
            scene: waysOf(EVEN),
          },
        ],
      },
    ],
    think: phrase('equal-houses-why-think', { seeds: SMALL }),
    first: { say: phrase('equal-houses-why-first'), scene: tried(SMALL, range(2, SMALL - 1)) },
  }),

  reason() {
    const half = Math.floor(LARGE / 2);
    return [
      { say: phrase('equal-houses-two-ways', { seeds: SMALL }), scene: waysOf(SMALL) },
      {
        say: phrase('equal-houses-between', { seeds: SMALL }),
        scene: tried(SMALL, range(2, SMALL - 1)),
      },
      {
        say: phrase('equal-houses-few-houses', { seeds: LARGE, half }),
        scene: tried(LARGE, range(2, half)),
      },
      {
        say: phrase('equal-houses-many-houses', { first: half + 1, last: LARGE - 1 }),
        scene: tried(LARGE, range(half + 1, LARGE - 1)),
      },
      {
        say: phrase('equal-houses-factors', { seeds: EVEN, factors: factorsOf(EVEN).join(', ') }),
        scene: waysOf(EVEN),
      },
      { say: phrase('equal-houses-prime', { small: SMALL, large: LARGE }), scene: waysOf(LARGE) },
    ];
  },

  halfPage: () => ({
    aim: phrase('equal-houses-aim'),
    needs: phrase('equal-houses-needs', { seeds: LARGEST_ASKED }),
    start: phrase('equal-houses-start', { seeds: FIRST_HEAP, heaps: HEAPS.join(', ') }),
    asks: [
      phrase('equal-houses-ask-turn'),
      phrase('equal-houses-ask-odd', { seeds: ODD }),
      phrase('equal-houses-ask-primes', {
        most: LARGEST_ASKED,
        primes: range(1, LARGEST_ASKED).filter(isPrime).join(', '),
      }),
    ],
    reason: phrase('equal-houses-reason'),
  }),
};

export default equalHouses;
