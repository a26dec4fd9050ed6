import {
  alongRow,
  type House,
  HOUSES,
  opponentOf,
  ownerOf,
  type Position,
  seedsIn,
  seedsInRow,
} from './board.ts';
import type { RuleSet } from './rule-set.ts';

export interface Refusal {
  readonly reason: 'game-over' | 'not-a-house' | 'not-your-house' | 'empty-house' | 'must-feed';
}

const reachesOtherRow = (position: Position, house: House): boolean =>
  alongRow(house) + seedsIn(position, house) >= 6;

export const isHungry = (position: Position, rules: RuleSet): boolean =>
  rules.feeding && seedsInRow(position, opponentOf(position.turn)) === 0;

export function refusalOf(position: Position, house: House, rules: RuleSet): Refusal | undefined {
  if (!HOUSES.includes(house)) return { reason: 'not-a-house' };
  if (ownerOf(house) !== position.turn) return { reason: 'not-your-house' };
  if (seedsIn(position, house) === 0) return { reason: 'empty-house' };
  const starves = isHungry(position, rules) && !reachesOtherRow(position, house);
  return starves ? { reason: 'must-feed' } : undefined;
}

export const playableHouses = (position: Position, rules: RuleSet): House[] =>
  HOUSES.filter((house) => !refusalOf(position, house, rules));
