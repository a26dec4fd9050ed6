// What a player may do on a turn, and what comes of it.
import { stepsOf } from '../../../../exercises/model/move-views.ts';
import { lessonGame } from '../../../../exercises/model/positions.ts';
import type { GuidedMove } from '../../../../exercises/model/showing.ts';
import {
  type Board,
  type House,
  HOUSES,
  legalMoves,
  ownerOf,
  type Position,
  rowOf,
  seedsIn,
  seedsInRow,
  type Side,
  SIDES,
  stepsOfKind,
  withHouse,
  withStore,
} from '../../../../rules/index.ts';
import { itemAt } from '../../../../shared/lists.ts';
import type { LaterRule, ShortGame } from './terms.ts';

/** A game between two turns. */
export interface GameSoFar {
  readonly position: Position;
  readonly stars: readonly House[];
  /** The turns that both players have had, together. */
  readonly played: number;
}

export interface ShortTurn {
  readonly house: House;
  /** Left out, nothing is sown. */
  readonly move?: Omit<GuidedMove, 'mode'>;
  /** The houses that are taken, or whose stars are won. */
  readonly prizes: readonly House[];
  readonly gain: number;
  readonly board: Board;
  readonly meets: Partial<Record<LaterRule, boolean>>;
}

export const scored = (board: Board, side: Side, gain: number): Board =>
  withStore(board, side, board.stores[side] + gain);

/** The board once some seeds have gone from a house to a store. */
export const taken = (board: Board, house: House, side: Side, seeds: number): Board =>
  scored(withHouse(board, house, seedsIn(board, house) - seeds), side, seeds);

function taking({ equal }: ShortGame, { position }: GameSoFar): ShortTurn[] {
  return HOUSES.flatMap((house) => {
    const seeds = seedsIn(position, house);
    const among = equal ? rowOf(ownerOf(house)) : [house];
    const prizes = among.filter((other) => seedsIn(position, other) === seeds);
    const board = prizes.reduce<Board>(
      (left, one) => taken(left, one, position.turn, seeds),
      position,
    );
    return seeds > 0 ? { house, prizes, gain: seeds * prizes.length, board, meets: {} } : [];
  });
}

function sowing({ goal, passing }: ShortGame, { position, stars }: GameSoFar): ShortTurn[] {
  const game = lessonGame(position);
  return legalMoves(game).map((house) => {
    const move = { game, house, until: goal === 'star' ? 'landing' : 'capture' } as const;
    const steps = stepsOf(move);
    const reached = stepsOfKind(steps, 'drop').slice(passing ? 0 : -1);
    const prizes = stars.filter((star) => reached.some((drop) => drop.house === star));
    const last = itemAt(steps, -1);
    const board = scored(last.board, position.turn, prizes.length);
    const meets = {
      chain: stepsOfKind(steps, 'gather').length > 1,
      'grand-slam': last.kind === 'no-capture' && last.why === 'grand-slam',
      feeding: SIDES.some((side) => seedsInRow(board, side) === 0),
      lap: stepsOfKind(steps, 'skip').length > 0,
    };
    const gain = board.stores[position.turn] - position.stores[position.turn];
    return { house, move, prizes, gain, board, meets };
  });
}

/** Empty once the game is over. */
export function turnsAt(game: ShortGame, soFar: GameSoFar): ShortTurn[] {
  const { south, north } = soFar.position.stores;
  if (Math.max(south, north) >= game.flag || soFar.played >= 2 * game.turns) return [];
  return (game.goal === 'take' ? taking : sowing)(game, soFar);
}

export function bestOf<Turn extends ShortTurn>(
  turns: readonly Turn[],
  worth = ({ gain }: Turn): number => gain,
): Turn[] {
  const most = Math.max(...turns.map(worth));
  return turns.filter((turn) => worth(turn) === most);
}
