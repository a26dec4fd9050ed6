import { type Board, type House, houseAfter, LAP, seedsIn, withHouse } from './board.ts';
import type { Step } from './step.ts';

/** Where seed number `hop` falls, counting from 1, when a house is sown. */
export const landingOf = (from: House, hop: number): House =>
  houseAfter(from, ((hop - 1) % LAP) + 1);

export function sow({ houses, stores }: Board, from: House): Step[] {
  const seeds = seedsIn({ houses, stores }, from);
  let board = withHouse({ houses, stores }, from, 0);
  const steps: Step[] = [{ kind: 'lift', house: from, seeds, board, hand: seeds }];

  for (let hop = 1; hop <= seeds; hop++) {
    const hand = seeds - hop;
    if (hop > 1 && hop % LAP === 1)
      steps.push({ kind: 'skip', house: from, board, hand: hand + 1 });
    const house = landingOf(from, hop);
    board = withHouse(board, house, seedsIn(board, house) + 1);
    steps.push({ kind: 'drop', house, hop, board, hand });
  }
  return steps;
}
