// Can a game end with one odd score and one even? A bench is the two scores.

import { times } from '../../../../../exercises/model/hands/task.ts';
import { ALL_SEEDS } from '../../../../../rules/index.ts';
import { itemAt, range, sum } from '../../../../../shared/lists.ts';
import { phrase } from '../../../../../shared/messages/phrase.ts';
import type { Bench, Find, Hunt, Investigation } from '../../investigation.ts';
import { inStores } from './stores.ts';

const ONE_LOST = ALL_SEEDS - 1;
const ENOUGH = 3;
/** The shelves, by how many of the two scores are odd. */
const ODDS = [0, 2, 1];
/** So many seeds cross at a key. It is odd, so that a key changes the kind of score. */
const HANDFUL = 5;
const KEYS = ['handful-left', 'handful-right'];

const oddsIn = (scores: Bench): number => sum(scores.map((score) => score % 2));
const shared = (seeds: number, first: number): Bench => [first, seeds - first];
const closest = (seeds: number): Bench => shared(seeds, Math.ceil(seeds / 2));

/** Who wins makes no difference, so the higher score is written first. */
const written = (scores: Bench): string => `${Math.max(...scores)}+${Math.min(...scores)}`;

/** Every pair of scores, from the closest game on. */
const endsWith = (seeds: number): Bench[] =>
  range(Math.ceil(seeds / 2), seeds).map((higher) => shared(seeds, higher));

function findOf(scores: Bench): Find {
  const crossing = itemAt(scores, 0) - itemAt(closest(sum(scores)), 0);
  return {
    id: written(scores),
    text: written(scores),
    taps: [
      ...times(Math.floor(crossing / HANDFUL), itemAt(KEYS, 0)),
      ...times(crossing % HANDFUL, 0),
    ],
    hint: phrase('odd-scores-hint', { score: itemAt(scores, 0) }),
  };
}

const sharing = (seeds: number, words: Pick<Hunt, 'id' | 'task' | 'done'>): Hunt => ({
  ...words,
  cue: phrase('odd-scores-cue'),
  start: closest(seeds),
  // The sentence would hide the cue, so it waits for a seed to move.
  scene: (scores) => ({
    ...inStores(scores),
    ...(scores[0] === closest(seeds)[0] && { sentence: undefined }),
  }),
  keys: KEYS.map((tap, side) => ({
    tap,
    label: phrase('odd-scores-handful', { side, seeds: HANDFUL }),
  })),
  tap(scores, tap) {
    const side = typeof tap === 'number' ? tap : KEYS.indexOf(tap);
    const other = scores[1 - side];
    if (other === undefined) return scores;
    if (other === 0) return phrase('odd-scores-none-left');
    const crossing = Math.min(other, typeof tap === 'number' ? 1 : HANDFUL);
    return scores.map((score, at) => (at === side ? score + crossing : score - crossing));
  },
  offer(scores) {
    const [left, right] = [itemAt(scores, 0), itemAt(scores, 1)];
    const say = phrase('odd-scores-made', { left, right, odds: oddsIn(scores) });
    return { find: written(scores), show: [{ say }] };
  },
  buildsOn: true,
  shelves: ODDS.map((odds) => {
    const ends = endsWith(seeds).filter((scores) => oddsIn(scores) === odds);
    return {
      label: phrase('odd-scores-shelf', { odds }),
      finds: ends.map(findOf),
      enough: Math.min(ENOUGH, ends.length),
    };
  }),
});

/** The scores that the reason is shown with. The odd one is a seed more. */
const EVEN_SCORE = 18;

const oddScores: Investigation = {
  id: 'odd-scores',
  title: 'odd-scores-title',
  skill: 'odd-and-even',

  hunts: () => [
    sharing(ALL_SEEDS, {
      id: 'all-seeds',
      task: phrase('odd-scores-task', { seeds: ALL_SEEDS }),
      done: phrase('odd-scores-done'),
    }),
    sharing(ONE_LOST, {
      id: 'one-lost',
      task: phrase('odd-scores-lost-task', { seeds: ONE_LOST }),
      done: phrase('odd-scores-lost-done'),
    }),
  ],

  why: () => ({
    prompt: phrase('odd-scores-why', { seeds: ALL_SEEDS }),
    scene: inStores(shared(ALL_SEEDS, EVEN_SCORE + 1)),
    right: {
      choice: phrase('odd-scores-pairs', { seeds: ALL_SEEDS }),
      show: [{ say: phrase('odd-scores-pairs-reply') }],
    },
    wrongs: [
      {
        choice: phrase('odd-scores-tried'),
        show: [{ say: phrase('odd-scores-tried-reply') }],
      },
      {
        choice: phrase('odd-scores-players'),
        show: [
          {
            say: phrase('odd-scores-players-reply', { seeds: ONE_LOST }),
            scene: inStores(closest(ONE_LOST)),
          },
        ],
      },
    ],
    think: phrase('odd-scores-think', { seeds: ALL_SEEDS, fewer: ONE_LOST }),
    first: { say: phrase('odd-scores-first') },
  }),

  reason: () => [
    {
      say: phrase('odd-scores-all-pairs', { seeds: ALL_SEEDS, pairs: ALL_SEEDS / 2 }),
      scene: inStores(shared(ALL_SEEDS, 0)),
    },
    { say: phrase('odd-scores-whole'), scene: inStores(shared(ALL_SEEDS, EVEN_SCORE)) },
    { say: phrase('odd-scores-split'), scene: inStores(shared(ALL_SEEDS, EVEN_SCORE + 1)) },
    {
      say: phrase('odd-scores-proved', { seeds: ALL_SEEDS }),
      scene: inStores(shared(ALL_SEEDS, EVEN_SCORE + 1)),
    },
    {
      say: phrase('odd-scores-spare', { seeds: ONE_LOST }),
      scene: inStores(shared(ONE_LOST, EVEN_SCORE + 1)),
    },
  ],

  halfPage: () => ({
    aim: phrase('odd-scores-aim'),
    needs: phrase('odd-scores-needs', { seeds: ALL_SEEDS }),
    start: phrase('odd-scores-start'),
    asks: [phrase('odd-scores-ask-empty'), phrase('odd-scores-ask-lost', { seeds: ONE_LOST })],
    reason: phrase('odd-scores-reason', { seeds: ALL_SEEDS, pairs: ALL_SEEDS / 2 }),
  }),
};

export default oddScores;
