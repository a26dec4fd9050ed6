import {
  type Board,
  HOUSES,
  ownerOf,
  type Position,
  seedsIn,
  seedsInPlay,
  type Side,
  withHouse,
  withStore,
} from './board.ts';
import { playableHouses } from './legality.ts';
import { majorityOf, type RuleSet } from './rule-set.ts';
import type { Step } from './step.ts';

export type Ending = 'target' | 'majority' | 'no-move' | 'repetition' | 'agreement';

export interface Outcome {
  readonly winner: Side | 'draw';
  readonly by: Ending;
}

export function endingOf(
  position: Position,
  rules: RuleSet,
  repeated: boolean,
): Ending | undefined {
  const best = Math.max(position.stores.south, position.stores.north);
  if (typeof rules.finish === 'number' && best >= rules.finish) return 'target';
  if (rules.finish !== 'last-seed' && best >= majorityOf(seedsInPlay(position))) return 'majority';
  if (playableHouses(position, rules).length === 0) return 'no-move';
  return repeated ? 'repetition' : undefined;
}

/** Each player adds their own row to their store. */
export function sweep({ houses, stores }: Board): Step[] {
  const steps: Step[] = [];
  let board: Board = { houses, stores };
  for (const house of HOUSES) {
    const seeds = seedsIn(board, house);
    if (seeds === 0) continue;
    const owner = ownerOf(house);
    board = withStore(withHouse(board, house, 0), owner, board.stores[owner] + seeds);
    steps.push({ kind: 'sweep', house, seeds, board, hand: 0 });
  }
  return steps;
}

export function winnerOf({ stores }: Board): Outcome['winner'] {
  if (stores.south === stores.north) return 'draw';
  return stores.south > stores.north ? 'south' : 'north';
}
