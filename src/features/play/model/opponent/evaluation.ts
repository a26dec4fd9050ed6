import type { FastGame } from '../../../../rules/fast-game.ts';

/*
 * The evaluation guesses how many more of the seeds still on the board the mover will win than the
 * other player. It is a network with one layer. Each house gives every unit a weight that depends
 * on its count; a unit adds up its twelve weights and is silent if the sum is negative. Even units
 * speak for the mover and odd units against.
 */

/** Scores and weights are whole numbers: this many stand for one seed. */
export const SEED = 32;
export const UNITS = 32;
/** Counts that are told apart; a fuller house is read as the last of them. */
export const COUNTS = 20;

/** One row of `UNITS` weights for each house and count. */
export type Weights = readonly (readonly number[])[];
export type Evaluation = (game: FastGame) => number;

export const rowFor = (house: number, seeds: number): number =>
  house * COUNTS + Math.min(seeds, COUNTS - 1);

const WORDS = UNITS / 2;
/** Added to both halves of a word, so that bit 14 of each says whether its unit speaks. */
const ZERO = 0x4000_4000;

const entryFor = (pair: number, first: number, second: number): number =>
  (rowFor(pair, first) * COUNTS + Math.min(second, COUNTS - 1)) * WORDS;

/** A quarter of the additions: neighbouring houses are summed beforehand, two units to a word. */
function sumPairs(weights: Weights): Int32Array {
  const table = new Int32Array(6 * COUNTS * COUNTS * WORDS);
  for (let pair = 0; pair < 6; pair++) {
    for (let first = 0; first < COUNTS; first++) {
      for (let second = 0; second < COUNTS; second++) {
        const left = weights[rowFor(2 * pair, first)] ?? [];
        const right = weights[rowFor(2 * pair + 1, second)] ?? [];
        const entry = entryFor(pair, first, second);
        for (let unit = 0; unit < UNITS; unit++) {
          const word = entry + (unit >> 1);
          const weight = (left[unit] ?? 0) + (right[unit] ?? 0);
          table[word] = (table[word] ?? 0) + (weight << (16 * (unit & 1)));
        }
      }
    }
  }
  return table;
}

const entryOf = (game: FastGame, pair: number): number =>
  entryFor(pair, game.seedsIn(2 * pair), game.seedsIn(2 * pair + 1));

/** The mover's expected final lead, in `SEED`ths of a seed. */
export function evaluationFrom(weights: Weights): Evaluation {
  const table = sumPairs(weights);
  return (game) => {
    const a = entryOf(game, 0);
    const b = entryOf(game, 1);
    const c = entryOf(game, 2);
    const d = entryOf(game, 3);
    const e = entryOf(game, 4);
    const f = entryOf(game, 5);
    let voices = 0;
    for (let word = 0; word < WORDS; word++) {
      const own = (table[a + word] ?? 0) + (table[b + word] ?? 0) + (table[c + word] ?? 0);
      const other = (table[d + word] ?? 0) + (table[e + word] ?? 0) + (table[f + word] ?? 0);
      const sums = (ZERO + own + other) | 0;
      const speaking = sums & ZERO;
      voices = (voices + (sums & (speaking - (speaking >> 14)))) | 0;
    }
    return game.lead() * SEED + (voices & 0xffff) - (voices >> 16);
  };
}
