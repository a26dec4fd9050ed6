import {
  ALL_SEEDS,
  type Board,
  type Game,
  type Position,
  seedsInPlay,
  startGame,
} from '../../rules/index.ts';
import { lessonGame } from './positions.ts';

export const isWholeGame = (board: Board): boolean => seedsInPlay(board) === ALL_SEEDS;

/**
 * The game on a board that someone set up. With seeds missing it is an exercise, which no score or
 * empty row should bring to an end.
 */
export function setUpGame(position: Position): Game {
  if (isWholeGame(position)) return startGame(position);
  const game = lessonGame(position);
  return game.outcome ? startGame(position, { finish: 'last-seed', feeding: false }) : game;
}
