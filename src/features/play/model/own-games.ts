import { InProgress } from '../../../pupil/model/in-progress.ts';
import type { Logbook } from '../../../pupil/model/logbook.ts';
import { itemAt } from '../../../shared/lists.ts';
import { type Match, startMatch } from './match.ts';
import { formatMatch } from './notation.ts';
import { FIRST_TERMS } from './presets.ts';
import {
  earlierIn,
  KEEPING_OF_GAMES,
  matchOf,
  type SavedGame,
  withEarlierGame,
  withInHand,
  withNewGame,
} from './saved-games.ts';

/** The games of whoever is playing. */
export class OwnGames {
  /** The game in hand. It waits while another is replayed. */
  match = startMatch(FIRST_TERMS);
  /** True if the last game saved could not be read. It stays, and a new one is in hand. */
  isUnreadable = false;
  hasEarlier = false;

  private readonly inProgress: InProgress<{ games: SavedGame[] }>;
  private readonly newId: () => string;
  private games: SavedGame[] = [];

  constructor(logbook: Logbook, newId: () => string) {
    this.inProgress = new InProgress(logbook, KEEPING_OF_GAMES);
    this.newId = newId;
  }

  get inHand(): SavedGame {
    return itemAt(this.games, 0);
  }

  /** Calls back when the games have been read, and when another tab or child has made them others. */
  watch(show: () => void): void {
    this.inProgress.watch((stored) => {
      this.open(stored?.games ?? []);
      show();
    });
  }

  /** Stores the game in hand as it now stands. */
  save(match: Match, seen: readonly string[]): void {
    if (match === this.match) return;
    this.match = match;
    this.keep(
      withInHand(this.games, { ...this.inHand, text: formatMatch(match), seen: [...seen] }),
    );
  }

  /** The game that was in hand waits, if it is unfinished. */
  begin(match: Match, seen: readonly string[] = []): void {
    this.keep(withNewGame(this.games, this.saved(match, seen)));
    this.open(this.games);
  }

  goBack(): void {
    this.keep(withEarlierGame(this.games));
    this.open(this.games);
  }

  private saved(match: Match, seen: readonly string[] = []): SavedGame {
    return { id: this.newId(), text: formatMatch(match), seen: [...seen] };
  }

  private open(games: SavedGame[]): void {
    const match = games[0] && matchOf(games[0]);
    this.isUnreadable = games.length > 0 && !match;
    this.match = match ?? startMatch(FIRST_TERMS);
    this.games = match ? games : [this.saved(this.match), ...games];
    this.hasEarlier = earlierIn(this.games) !== undefined;
  }

  private keep(games: SavedGame[]): void {
    this.games = games;
    this.inProgress.keep({ games });
  }
}
