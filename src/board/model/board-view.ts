import { type Board, type House, seedsIn, type Side } from '../../rules/index.ts';

/** Somewhere that can be tapped: a house, or a side's store. */
export type Place = House | Side;

/** Whose board it is. With two players at one screen, the sides go by their names. */
export type Viewer = Side | 'both';

/** A sowing so far: seed number `hop` fell at `landingOf(from, hop)`. */
export interface Hops {
  readonly from: House;
  readonly count: number;
  /** They are there to be counted, so their numbers are neither shown nor spoken. */
  readonly unnumbered?: boolean;
}

/** A board, and all that is pointed out on it. */
export interface BoardView {
  readonly board: Board;
  /** The seeds in the hand. Left out, no hand is shown. */
  readonly hand?: number;
  /** False when the task is to count: no number is shown or spoken. */
  readonly numerals?: boolean;
  /** False leaves the stores out, to make room for a figure. */
  readonly stores?: boolean;
  readonly letters?: boolean;
  /** Shows the way of sowing. */
  readonly arrows?: boolean;
  /** Houses that a question speaks of. Each has a star. */
  readonly starred?: readonly House[];
  /** Places to tap, or to look at now. Each has a ring. */
  readonly ringed?: readonly Place[];
  /** Places under a cover. Nothing is shown or spoken of their seeds. */
  readonly covered?: readonly Place[];
  /** The house whose seeds were picked up. It is dimmed. */
  readonly lifted?: House;
  readonly hops?: Hops;
  /** A small tag on a house, such as a count or a place in an order. */
  readonly tags?: Readonly<Partial<Record<House, string | number>>>;
  /** How many seeds of a place are gold, as the last to arrive. */
  readonly fresh?: Readonly<Partial<Record<Place, number>>>;
  /** How many seeds of a place are gold, as counted so far. */
  readonly counted?: Readonly<Partial<Record<Place, number>>>;
}

export const seedsAt = (board: Board, place: Place): number =>
  typeof place === 'number' ? seedsIn(board, place) : board.stores[place];

/** Tells whether a seed is gold, from its place in the count. */
export type Gold = (index: number) => boolean;

export function goldAt({ board, fresh, counted }: BoardView, place: Place): Gold {
  const firstFresh = seedsAt(board, place) - (fresh?.[place] ?? 0);
  return (index) => index >= firstFresh || index < (counted?.[place] ?? 0);
}
