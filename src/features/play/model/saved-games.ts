import * as v from 'valibot';
import type { Keeping } from '../../../pupil/model/in-progress.ts';
import { gameOf, type Match } from './match.ts';
import { parseMatch } from './notation.ts';

const gameSchema = v.object({
  id: v.string(),
  /** In the notation of a link. */
  text: v.string(),
  /** The moves whose outcome the player has seen and then taken back. */
  seen: v.array(v.string()),
});

export type SavedGame = v.InferOutput<typeof gameSchema>;

/** So many unfinished games wait behind the one in hand. */
const MOST_EARLIER = 5;

/** A pupil's games, with the one in hand first. */
export const KEEPING_OF_GAMES: Keeping<{ games: SavedGame[] }> = {
  key: 'game',
  schema: v.object({ games: v.array(gameSchema) }),
  join: (earlier, later) => ({ games: later.games.reduceRight(withInHand, earlier.games) }),
};

export function withInHand(games: readonly SavedGame[], game: SavedGame): SavedGame[] {
  return [game, ...games.filter(({ id }) => id !== game.id)];
}

export function matchOf({ text }: SavedGame): Match | undefined {
  const read = parseMatch(text);
  return read.ok ? read.value : undefined;
}

function isUnfinished(game: SavedGame): boolean {
  const match = matchOf(game);
  return match !== undefined && match.turns.length > 0 && !gameOf(match).outcome;
}

/** The game to go back to, if there is one. */
export const earlierIn = (games: readonly SavedGame[]): SavedGame | undefined =>
  games.slice(1).find(isUnfinished);

/** A game that can't be read is never dropped. */
export function withNewGame(games: readonly SavedGame[], game: SavedGame): SavedGame[] {
  const waiting = games.filter((one) => one.text !== game.text && isUnfinished(one));
  return [game, ...waiting.slice(0, MOST_EARLIER), ...games.filter((one) => !matchOf(one))];
}

/** The game in hand goes last, so that going back again and again comes round to each. */
export function withEarlierGame(games: readonly SavedGame[]): SavedGame[] {
  const earlier = earlierIn(games);
  return earlier ? withInHand([...games.slice(1), ...games.slice(0, 1)], earlier) : [...games];
}
