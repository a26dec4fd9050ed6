import { ALL_SEEDS, alongRow, type House } from '../../../../rules/board.ts';
import { FastGame } from '../../../../rules/fast-game.ts';
import type { Game } from '../../../../rules/game.ts';
import { letterOf } from '../../../../rules/notation.ts';
import { itemAt } from '../../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../../shared/messages/phrase.ts';
import { worthOf } from './learner.ts';

export interface Hint {
  readonly house: House;
  readonly reason: Phrase;
}

/** How the game stands after a move and the best reply, from worst to best. */
const RANKS = { loses: 0, endangered: 1, draws: 2, open: 2, wins: 3 } as const;

type Fate = keyof typeof RANKS;
type Merit = 'captures' | 'only' | 'prepares' | 'holds' | 'safe' | 'quiet' | 'safer' | 'later';

/** How many moves are looked at to choose a hint in place of the search's. */
const SECOND_LOOK = 4;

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

function fateOf(game: FastGame, move: number): Fate {
  const finalLead = (): number | undefined => (game.isOver() ? game.margin() : undefined);
  return game.peek(move, () => {
    const theirs = finalLead();
    if (theirs !== undefined) return theirs > 0 ? 'loses' : theirs < 0 ? 'wins' : 'draws';
    const leads = game.moves().map((reply) => game.peek(reply, finalLead));
    if (leads.some((lead = 0) => lead < 0)) return 'endangered';
    if (leads.includes(undefined)) return 'open';
    return leads.includes(0) ? 'draws' : 'wins';
  });
}

const rankOf = (game: FastGame, move: number): number => RANKS[fateOf(game, move)];

/** A search that sees a sure loss plays for seeds. A child's opponent may yet slip, so hold out. */
function holdingOut(game: FastGame, move: number): number {
  const best = Math.max(...game.moves().map((other) => rankOf(game, other)));
  const lasting = game.moves().filter((other) => rankOf(game, other) === best);
  if (lasting.includes(move)) return move;
  const worths = lasting.map((other) => worthOf(game, other, SECOND_LOOK, ALL_SEEDS));
  return itemAt(lasting, worths.indexOf(Math.max(...worths)));
}

/** For a move after which the game goes on. The number is the seeds that its words speak of. */
function meritOf(game: FastGame, move: number): [Merit, number?] {
  const captured = game.peek(move, (seeds) => seeds);
  const risk = riskOf(game, move);
  const worstRisk = Math.max(...game.moves().map((other) => riskOf(game, other)));
  const promise = promiseOf(game, move);

  if (captured > 0) return ['captures', captured];
  if (game.moves().length === 1) return ['only'];
  if (promise > risk) return ['prepares', promise];
  if (game.moves().some((other) => rankOf(game, other) < RANKS.open)) return ['holds'];
  if (risk === 0) return worstRisk > 0 ? ['safe', worstRisk] : ['quiet'];
  return [risk < worstRisk ? 'safer' : 'later', risk];
}

/** The search's move, with the plainest true thing that a child can check on the board. */
export function hintFor(played: Game, searched: House): Hint {
  const game = new FastGame(played);
  const move = holdingOut(game, alongRow(searched));
  const house = searched - alongRow(searched) + move;
  const fate = fateOf(game, move);
  const [reason, seeds = 0] = fate === 'open' ? meritOf(game, move) : [fate];
  return { house, reason: phrase(`play-hint-${reason}`, { letter: letterOf(house), seeds }) };
}
