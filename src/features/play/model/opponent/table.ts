import type { FastGame } from '../../../../rules/fast-game.ts';

/** What a stored score says about the true one. An exact score is both. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

/** An entry is one word: score (16 bits), depth (8), bound (2) and best move (3). */
export const entryOf = (score: number, depth: number, bound: number, move: number): number =>
  (score << 16) | (depth << 8) | (bound << 3) | move;
export const scoreIn = (entry: number): number => entry >> 16;
export const depthIn = (entry: number): number => (entry >> 8) & 0xff;
export const boundIn = (entry: number): number => (entry >> 3) & 3;
export const moveIn = (entry: number): number => entry & 7;
export const NO_ENTRY = 0;

function mix(hash: number, word: number, multiplier: number): number {
  const product = Math.imul(hash ^ word, multiplier);
  return product ^ (product >>> 15);
}

const hashOf = (game: FastGame, by: number): number =>
  mix(mix(mix(mix(0, game.word(0), by), game.word(1), by), game.word(2), by), game.word(3), by);

/** The transposition table: what the search has learned about positions that it may meet again. */
export class Transpositions {
  /** Each slot is a check on the position, then its entry. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  /** Takes 8 bytes for each of its `2 ** bits` slots. */
  constructor(bits: number) {
    this.slots = new Int32Array(2 << bits);
    this.shift = 32 - bits;
  }

  clear(): void {
    this.slots.fill(0);
  }

  slotFor(game: FastGame): number {
    return (hashOf(game, 0x2c1b3c6d) >>> this.shift) * 2;
  }

  checkFor(game: FastGame): number {
    return hashOf(game, 0x297a2d39);
  }

  read(slot: number, check: number): number {
    return this.slots[slot] === check ? (this.slots[slot + 1] ?? NO_ENTRY) : NO_ENTRY;
  }

  write(slot: number, check: number, entry: number): void {
    this.slots[slot] = check;
    this.slots[slot + 1] = entry;
  }
}
