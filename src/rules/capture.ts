import {
  type Board,
  type House,
  houseAfter,
  opponentOf,
  ownerOf,
  seedsIn,
  seedsInRow,
  type Side,
  withHouse,
  withStore,
} from './board.ts';
import type { RuleSet } from './rule-set.ts';
import type { Safety, Step } from './step.ts';

/** Why the mover can't capture a house as it stands, or undefined if they can. */
export function safetyOf(board: Board, house: House, mover: Side): Safety | undefined {
  if (ownerOf(house) === mover) return 'own-side';
  const seeds = seedsIn(board, house);
  if (seeds < 2) return 'too-few';
  return seeds > 3 ? 'too-many' : undefined;
}

/** Everything that follows the last seed of a sowing. */
export function capture(sown: Board, last: House, mover: Side, rules: RuleSet): Step[] {
  const steps: Step[] = [];
  let board = sown;
  let hand = 0;
  let house = last;
  let why: Safety | undefined;

  while (!(why = safetyOf(board, house, mover))) {
    const seeds = seedsIn(board, house);
    board = withHouse(board, house, 0);
    hand += seeds;
    steps.push({ kind: 'gather', house, seeds, board, hand });
    house = houseAfter(house, -1);
  }

  if (hand === 0) return [{ kind: 'no-capture', house: last, why, board, hand }];
  if (rules.grandSlam === 'spared' && seedsInRow(board, opponentOf(mover)) === 0) {
    return [{ kind: 'no-capture', house: last, why: 'grand-slam', board: sown, hand: 0 }];
  }

  steps.push({ kind: 'chain-end', house, why, board, hand });
  while (hand > 0) {
    board = withStore(board, mover, board.stores[mover] + 1);
    steps.push({ kind: 'store', side: mover, board, hand: --hand });
  }
  return steps;
}
