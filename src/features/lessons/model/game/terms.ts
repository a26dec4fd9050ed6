import type { Position } from '../../../../rules/index.ts';

/** The rules that a move may bring up by chance, besides sowing and capturing. */
export type LaterRule = 'chain' | 'grand-slam' | 'feeding' | 'lap';

/** A lesson's game: a race to a flag, in which the child is South and moves first. */
export interface ShortGame {
  /** What scores: whole houses that are taken, stars that are sown on, or captures. */
  readonly goal: 'take' | 'star' | 'capture';
  /** One for each go, in turn. The stores hold the scores, also when those are stars. */
  readonly positions: readonly Position[];
  readonly flag: number;
  /** After so many turns each, whoever is ahead wins. */
  readonly turns: number;
  /** The animal, from 1 to 5. It plays its best move on about so many turns in five. */
  readonly rival: number;
  /** The rules that later lessons teach. The animal steers the game clear of them. */
  readonly untaught: readonly LaterRule[];
  /** False hides the houses' numbers. */
  readonly numerals?: boolean;
  /** A house is taken with all in its row that equal it, and they are filled anew. */
  readonly equal?: boolean;
  /** How many stars lie on the board. */
  readonly stars?: number;
  /** Any seed wins the star that it falls on, and not only the last. */
  readonly passing?: boolean;
  /** A hint weighs what the animal could capture in reply. */
  readonly risks?: boolean;
}
