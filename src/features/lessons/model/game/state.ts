import * as v from 'valibot';
import { count } from '../../../../shared/log/count.ts';

export const gameStateSchema = v.object({
  /** How many times the game has been started again. It chooses the board. */
  go: count,
  /** The houses that the child has played. The animal's follow from them. */
  moves: v.array(count),
});

/** All that has been done in a lesson's game. */
export type ShortGameState = Readonly<v.InferOutput<typeof gameStateSchema>>;

export const gameBegun = (go = 0): ShortGameState => ({ go, moves: [] });

/** Whichever has come further. */
export const joinGames = (earlier: ShortGameState, later: ShortGameState): ShortGameState =>
  (earlier.go - later.go || earlier.moves.length - later.moves.length) > 0 ? earlier : later;
