import { itemAt, range } from '../../shared/lists.ts';
import type { Point } from './drawing/drawing.ts';

/** A seed's centre, and the radius of the circle that it stays within. */
export interface SeedSpot extends Point {
  readonly radius: number;
}

/** Dice faces, as places in a grid of three by three. */
const DICE = [[], [4], [6, 2], [6, 2, 4], [6, 2, 0, 8], [6, 2, 0, 8, 4], [6, 2, 0, 8, 3, 5]];
/** How far from the centre of a house its seeds may reach. */
const REACH = 46;

function diceSpots(seeds: number): SeedSpot[] {
  const across = seeds < 3 ? 14 : seeds === 5 || seeds === 3 ? 19.5 : 16;
  const down = seeds === 6 ? 26 : across;
  return itemAt(DICE, seeds).map((place) => ({
    x: ((place % 3) - 1) * across,
    y: (Math.floor(place / 3) - 1) * down,
    radius: 12.5,
  }));
}

function rowSpots(seeds: number): SeedSpot[] {
  const rows = Math.ceil(seeds / 5);
  const pitch = REACH / (Math.hypot(2, (rows - 1) / 2) + 0.5);
  return range(0, seeds - 1).map((index) => ({
    x: ((index % 5) - 2) * pitch,
    y: (Math.floor(index / 5) - (rows - 1) / 2) * pitch,
    radius: pitch * 0.49,
  }));
}

/** Seeds in a house of radius 50 round the origin: dice faces up to six, then rows of five. */
export const houseSpots = (seeds: number): SeedSpot[] =>
  seeds < DICE.length ? diceSpots(seeds) : rowSpots(seeds);

/** Up to ten seeds as two rows of five, in a box of 100 by 40. */
export const tenSpots = (seeds: number): SeedSpot[] =>
  range(0, seeds - 1).map((index) => ({
    x: 10 + (index % 5) * 20,
    y: 10 + Math.floor(index / 5) * 20,
    radius: 9.6,
  }));

/** 23 becomes 10, 10 and 3. */
export const inTens = (seeds: number): number[] =>
  range(1, Math.ceil(seeds / 10)).map((ten) => Math.min(10, seeds - (ten - 1) * 10));
