import { alongRow, type House } from '../../../../rules/board.ts';
import { FastGame } from '../../../../rules/fast-game.ts';
import type { Game } from '../../../../rules/game.ts';
import { letterOf } from '../../../../rules/notation.ts';
import { type Phrase, phrase } from '../../../../shared/messages/phrase.ts';

export interface Hint {
  readonly house: House;
  readonly reason: Phrase;
}

type Reason = 'wins' | 'captures' | 'only' | 'prepares' | 'safe' | 'quiet' | 'safer' | 'later';

const biggestCapture = (game: FastGame): number =>
  game.isOver() ? 0 : Math.max(...game.moves().map((move) => game.peek(move, (seeds) => seeds)));

/** The most that the other player could capture in reply. */
const riskOf = (game: FastGame, move: number): number =>
  game.peek(move, () => biggestCapture(game));

/** The least that the mover could capture next turn, whatever the reply. */
const promiseOf = (game: FastGame, move: number): number =>
  game.peek(move, () =>
    game.isOver() ? 0 : Math.min(...game.moves().map((reply) => riskOf(game, reply))),
  );

/** The plainest true thing that can be said for a move, which a child can check on the board. */
export function hintFor(played: Game, house: House): Hint {
  const game = new FastGame(played);
  const move = alongRow(house);
  const because = (reason: Reason, seeds = 0): Hint => ({
    house,
    reason: phrase(`play-hint-${reason}`, { letter: letterOf(house), seeds }),
  });
  const captured = game.peek(move, (seeds) => seeds);
  const risk = riskOf(game, move);
  const worstRisk = Math.max(...game.moves().map((other) => riskOf(game, other)));
  const promise = promiseOf(game, move);

  if (game.peek(move, () => game.isOver() && game.margin() < 0)) return because('wins');
  if (captured > 0) return because('captures', captured);
  if (game.moves().length === 1) return because('only');
  if (promise > risk) return because('prepares', promise);
  if (risk === 0) return worstRisk > 0 ? because('safe', worstRisk) : because('quiet');
  return risk < worstRisk ? because('safer', risk) : because('later', risk);
}
