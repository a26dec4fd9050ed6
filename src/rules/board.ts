import { sum } from '../shared/lists.ts';

export type Side = 'south' | 'north';

/** 0-5 are South's A-F and 6-11 are North's a-f, in the order of sowing. */
export type House = number;

export interface Board {
  readonly houses: readonly number[];
  readonly stores: Readonly<Record<Side, number>>;
}

export interface Position extends Board {
  readonly turn: Side;
}

export const ALL_SEEDS = 48;
/** A lap passes over the house that was lifted. */
export const LAP = 11;
export const SIDES: readonly Side[] = ['south', 'north'];
export const HOUSES: readonly House[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

export const opponentOf = (side: Side): Side => (side === 'south' ? 'north' : 'south');

export const ownerOf = (house: House): Side => (house < 6 ? 'south' : 'north');

export const rowOf = (side: Side): House[] => HOUSES.filter((house) => ownerOf(house) === side);

/** How far along its own row a house lies: 0 for A and a, 5 for F and f. */
export const alongRow = (house: House): number => house % 6;

/** The house some places on in the direction of sowing; negative places go back. */
export const houseAfter = (house: House, places = 1): House => (((house + places) % 12) + 12) % 12;

export const seedsIn = (board: Board, house: House): number => board.houses[house] ?? 0;

export const seedsInRow = (board: Board, side: Side): number =>
  sum(rowOf(side).map((house) => seedsIn(board, house)));

export const seedsInPlay = ({ houses, stores }: Board): number =>
  sum(houses) + stores.south + stores.north;

export const withHouse = <B extends Board>(board: B, house: House, seeds: number): B => ({
  ...board,
  houses: board.houses.map((held, index) => (index === house ? seeds : held)),
});

export const withStore = <B extends Board>(board: B, side: Side, seeds: number): B => ({
  ...board,
  stores: { ...board.stores, [side]: seeds },
});

export const startPosition = (seedsPerHouse = 4): Position => ({
  houses: HOUSES.map(() => seedsPerHouse),
  stores: { south: 0, north: 0 },
  turn: 'south',
});
