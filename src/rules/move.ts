import { itemAt, sum } from '../shared/lists.ts';
import { unwrap } from '../shared/result.ts';
import type { Board, House } from './board.ts';
import { type Game, legalMoves, play } from './game.ts';
import { type StepOf, stepsOfKind } from './step.ts';

/** A whole move at a glance, read from its steps. */
export interface Move {
  readonly house: House;
  readonly seeds: number;
  readonly last: House;
  readonly laps: boolean;
  /** The seeds of each captured house, in the order in which they were gathered. */
  readonly chain: readonly number[];
  readonly captured: number;
  readonly miss: StepOf<'no-capture'> | undefined;
  /** The board as the last seed falls. */
  readonly sown: Board;
  readonly after: Game;
}

/** The move must be legal. */
export function moveOf(game: Game, house: House): Move {
  const { steps, game: after } = unwrap(play(game, house));
  const drops = stepsOfKind(steps, 'drop');
  const chain = stepsOfKind(steps, 'gather').map(({ seeds }) => seeds);
  return {
    house,
    seeds: drops.length,
    last: itemAt(drops, -1).house,
    laps: steps.some(({ kind }) => kind === 'skip'),
    chain,
    captured: sum(chain),
    miss: stepsOfKind(steps, 'no-capture')[0],
    sown: itemAt(drops, -1).board,
    after,
  };
}

export const movesOf = (game: Game): Move[] => legalMoves(game).map((house) => moveOf(game, house));

export const biggestFirst = (moves: readonly Move[]): Move[] =>
  [...moves].sort((one, other) => other.captured - one.captured);

/** The captures open to the player to move, the biggest first. */
export const capturesOf = (game: Game): Move[] =>
  biggestFirst(movesOf(game).filter(({ captured }) => captured > 0));

/** The most that the other player can capture in reply. */
export const riskOf = ({ after }: Move): number => capturesOf(after)[0]?.captured ?? 0;
