import {
  type Board,
  type House,
  parsePosition,
  play,
  type Position,
  startGame,
  stepsOfKind,
} from '../../../../rules/index.ts';
import { itemAt, sum } from '../../../../shared/lists.ts';
import { unwrap } from '../../../../shared/result.ts';

/** A move to show on paper. All but its position and its house comes from the rules. */
export interface ShownMove {
  readonly before: Position;
  readonly house: House;
  /** The board when the last seed has fallen, before any capture. */
  readonly afterSowing: Board;
  readonly sown: readonly House[];
  readonly captured: readonly { readonly house: House; readonly seeds: number }[];
  readonly total: number;
}

function example(position: string, house: House): ShownMove {
  const before = unwrap(parsePosition(position));
  const { steps } = unwrap(play(startGame(before), house));
  const [drops, captured] = [stepsOfKind(steps, 'drop'), stepsOfKind(steps, 'gather')];
  return {
    before,
    house,
    afterSowing: itemAt(drops, -1).board,
    sown: drops.map((drop) => drop.house),
    captured,
    total: sum(captured.map(({ seeds }) => seeds)),
  };
}

export const EXAMPLES = {
  sow: example('4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', 4),
  capture: example('3-1-0-5-2-4-1-2-1-6-0-3-12-8-S', 3),
  lap: example('0-0-0-0-0-12-3-3-3-3-3-3-9-9-S', 5),
  'grand-slam': example('1-0-0-0-0-2-1-2-0-0-0-0-21-21-S', 5),
  feed: example('2-0-0-0-3-0-0-0-0-0-0-0-21-22-S', 4),
};
