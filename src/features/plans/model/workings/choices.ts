import type { Game, House } from '../../../../rules/index.ts';
import { movesOf, riskOf } from '../../../../rules/move.ts';

/** What a move captures, and the most that the reply can capture. */
export interface Choice {
  readonly house: House;
  readonly wins: number;
  readonly risks: number;
}

export const choicesOf = (game: Game): Choice[] =>
  movesOf(game).map((move) => ({ house: move.house, wins: move.captured, risks: riskOf(move) }));
