import { expect, test } from 'vitest';
import oddScores from '../../../../src/features/explore/model/investigations/odd-scores/index.ts';
import {
  agreeToStop,
  type Game,
  legalMoves,
  play,
  type RuleSet,
  startGame,
} from '../../../../src/rules/index.ts';
import { itemAt, range } from '../../../../src/shared/lists.ts';
import { pick, seededRandom } from '../../../../src/shared/random.ts';

const [allSeeds, oneLost] = [itemAt(oddScores.hunts(), 0), itemAt(oddScores.hunts(), 1)];

/** A random game, which the players stop if it outlasts so many moves. */
function ended(seed: number, moves: number, rules: Partial<RuleSet> = {}): Game {
  const random = seededRandom(seed);
  let game = startGame(undefined, rules);
  for (let move = 0; !game.outcome; move++) {
    const played = move < moves ? play(game, pick(random, legalMoves(game))) : agreeToStop(game);
    if (!played.ok) throw new Error(played.error.reason);
    game = played.value.game;
  }
  return game;
}

test('48 seeds leave the mixed shelf empty, and 47 leave the other two', () => {
  expect(allSeeds.shelves.map(({ finds }) => finds.length)).toEqual([13, 12, 0]);
  expect(oneLost.shelves.map(({ finds }) => finds.length)).toEqual([0, 0, 24]);
});

test('however a game ends, its scores come to 48 and are a find on their shelf', () => {
  const games = range(1, 60).map((seed) =>
    ended(seed, seed % 6 ? 1000 : 20, seed % 2 ? {} : { finish: 'last-seed' }),
  );
  expect(new Set(games.map(({ outcome }) => outcome?.by))).toEqual(
    new Set(['majority', 'no-move', 'repetition', 'agreement']),
  );
  for (const { south, north } of games.map(({ position }) => position.stores)) {
    expect(south + north).toBe(48);
    const ids = itemAt(allSeeds.shelves, south % 2).finds.map(({ id }) => id);
    expect(ids).toContain(allSeeds.offer([south, north]).find);
  }
});

test('a game to 10 can end with one odd score and one even, as the teacher is warned', () => {
  const ends = range(1, 10).map((seed) => ended(seed, 1000, { finish: 10 }).position.stores);
  expect(ends.some(({ south, north }) => (south + north) % 2 === 1)).toBe(true);
});

test('a store gives no more than it has', () => {
  expect(allSeeds.tap([45, 3], 'handful-left')).toEqual([48, 0]);
  expect(allSeeds.tap([48, 0], 0)).toMatchObject({ id: 'odd-scores-none-left' });
  expect(allSeeds.tap([48, 0], 1)).toEqual([47, 1]);
});
