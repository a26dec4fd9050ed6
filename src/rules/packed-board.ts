import { ALL_SEEDS, HOUSES, opponentOf, type Position, rowOf, seedsIn } from './board.ts';
import { landingOf } from './sowing.ts';

/*
 * A packed board is 16 bytes, always seen by the player to move:
 *
 *   bytes 0-5  their houses     6  their store     7  unused
 *   bytes 8-13 the other row   14  the other store 15  unused
 *
 * The same memory is also read as four little-endian words. No byte can overflow, so adding four
 * words sows a whole handful, and swapping two pairs of words hands the board to the other player.
 */
export const BYTES = 16;
export const WORDS = 4;
export const STORE = 6;
export const OTHER = 8;
/** Keeps the two houses of a row's second word, and drops the store. */
export const HOUSES_ONLY = 0xffff;

/** The byte of a house, counted from the first house of the player to move. */
export const byteOf = (house: number): number => (house < 6 ? house : house - 6 + OTHER);

export function pack(position: Position): number[] {
  return [position.turn, opponentOf(position.turn)].flatMap((side) => [
    ...rowOf(side).map((house) => seedsIn(position, house)),
    position.stores[side],
    0,
  ]);
}

export const sowingOf = (move: number, seeds: number): number => seeds * 6 + move;

const SOWINGS = sowingOf(0, ALL_SEEDS + 1);
/** For each sowing, the four words that it adds to a board. */
export const CHANGES = new Int32Array(SOWINGS * WORDS);
/** For each sowing, the byte where its last seed falls. */
export const LANDINGS = new Uint8Array(SOWINGS);

function change(sowing: number, house: number, seeds: number): void {
  const byte = byteOf(house);
  const word = sowing * WORDS + (byte >> 2);
  CHANGES[word] = (CHANGES[word] ?? 0) + (seeds << (8 * (byte & 3)));
}

for (const move of HOUSES.slice(0, 6)) {
  for (let seeds = 1; seeds <= ALL_SEEDS; seeds++) {
    const sowing = sowingOf(move, seeds);
    change(sowing, move, -seeds);
    for (let hop = 1; hop <= seeds; hop++) change(sowing, landingOf(move, hop), 1);
    LANDINGS[sowing] = byteOf(landingOf(move, seeds));
  }
}
