import type { FastGame } from '../../../../rules/fast-game.ts';
import { type Evaluation, evaluationFrom, SEED } from './evaluation.ts';
import { Search } from './search.ts';
import { Transpositions } from './table.ts';
import weights from './weights.json' with { type: 'json' };

/** More than any lead that the evaluation could give. */
const PRIZE = 200 * SEED;
/** 4 MB. */
const TABLE_BITS = 19;

let tools: { evaluate: Evaluation; table: Transpositions } | undefined;

/** A search that remembers nothing of earlier ones. Only the memory is used again. */
function freshSearch(game: FastGame, outOfTime: () => boolean): Search {
  tools ??= { evaluate: evaluationFrom(weights), table: new Transpositions(TABLE_BITS) };
  tools.table.clear();
  return new Search(game, { ...tools, prize: PRIZE, outOfTime });
}

export const expertsMove = (game: FastGame, outOfTime: () => boolean): number =>
  freshSearch(game, outOfTime).deepen().move;

/** Stands for any lead that is sure to win. */
export const SURE_WIN = PRIZE / SEED;

/** The final lead, in seeds, that the mover can expect after looking so many moves ahead. */
export function seedsAhead(game: FastGame, depth: number): number {
  if (game.isOver()) return Math.sign(game.margin()) * SURE_WIN;
  const lead = freshSearch(game, () => false).deepen(depth).score / SEED;
  return Math.max(-SURE_WIN, Math.min(SURE_WIN, lead));
}
