import { type Place, seedsAt } from '../../../board/model/board-view.ts';
import {
  ALL_SEEDS,
  type Position,
  seedsInPlay,
  withHouse,
  withStore,
} from '../../../rules/index.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';

/** What a tap does to a house or a store while a position is set up. */
export const SET_UP_TOOLS = ['add-one', 'add-five', 'take-one', 'take-all'] as const;

export type SetUpTool = (typeof SET_UP_TOOLS)[number];

const CHANGES: Record<SetUpTool, number> = {
  'add-one': 1,
  'add-five': 5,
  'take-one': -1,
  'take-all': -ALL_SEEDS,
};

interface Edited {
  readonly position: Position;
  /** Says why fewer seeds were added than the tool promises. */
  readonly notice?: Phrase;
}

/** A position after a tap with a tool. It never holds more seeds than a game has. */
export function editedWith(tool: SetUpTool, position: Position, place: Place): Edited {
  const spare = ALL_SEEDS - seedsInPlay(position);
  const seeds = Math.max(0, seedsAt(position, place) + Math.min(spare, CHANGES[tool]));
  return {
    position:
      typeof place === 'number'
        ? withHouse(position, place, seeds)
        : withStore(position, place, seeds),
    notice: CHANGES[tool] > spare ? phrase('set-up-no-more-seeds', { most: ALL_SEEDS }) : undefined,
  };
}

/** What to do, and how many seeds are out. */
export const setUpCaption = (position: Position): Phrase =>
  phrase('set-up-caption', { seeds: seedsInPlay(position), most: ALL_SEEDS });
