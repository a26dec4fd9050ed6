import {
  ALL_SEEDS,
  alongRow,
  type House,
  houseAfter,
  ownerOf,
  type Side,
} from '../../../../rules/board.ts';
import { FastGame } from '../../../../rules/fast-game.ts';
import type { Game } from '../../../../rules/game.ts';
import { itemAt } from '../../../../shared/lists.ts';
import { seedsAhead, SURE_WIN } from './expert.ts';
import { worthAtAGlance, worthOf } from './learner.ts';

export interface TurningPoint {
  /** How many moves came before it. */
  readonly index: number;
  readonly played: House;
  /** Whether the move played was one of the good ones. */
  readonly found: boolean;
  /** Every legal move, with the biggest capture that answers it. */
  readonly rated: readonly { house: House; good: boolean; reply?: House }[];
}

interface Candidate {
  readonly point: TurningPoint;
  /** The seeds lost by missing the good moves, or saved by finding one. */
  readonly stake: number;
}

const MOST = 3;
/** A chance that stays open for several turns is one moment, not several. */
const MOVES_APART = 5;
/** In seeds: the smallest capture. */
const LEAST_AT_STAKE = 2;
const CHECKING_DEPTH = 10;
const MOST_CHECKS = 40;

function greediestMove(game: FastGame): number {
  const gains = game.moves().map((move) => worthOf(game, move, 1, ALL_SEEDS));
  return itemAt(game.moves(), gains.indexOf(Math.max(...gains)));
}

/** A child can see a move and its reply, so a moment is judged by no more than that. */
function weigh(game: FastGame, played: House, index: number): Candidate {
  const first = played - alongRow(played);
  const worths = game.moves().map((move) => worthAtAGlance(game, move));
  const best = Math.max(...worths);
  const rated = game.moves().map((move, rank) => ({
    house: first + move,
    good: worths[rank] === best,
    reply: game.peek(move, () =>
      game.isOver() ? undefined : houseAfter(first, 6 + greediestMove(game)),
    ),
  }));

  const got = worthAtAGlance(game, alongRow(played));
  const poorer = worths.filter((worth) => worth < best);
  const instead = got < best ? got : Math.max(...poorer);
  const point = { index, played, found: got === best, rated };
  return { point, stake: poorer.length > 0 ? best - instead : 0 };
}

/** What looks good at a glance may be a trap, and what looks poor may win. Neither is taught. */
function standsUp(game: FastGame, { rated, played, found }: TurningPoint): boolean {
  const leads = rated.map(({ house }) =>
    game.peek(alongRow(house), () => -seedsAhead(game, CHECKING_DEPTH)),
  );
  const praised = leads.filter((_, rank) => itemAt(rated, rank).good);
  const got = itemAt(
    leads,
    rated.findIndex(({ house }) => house === played),
  );
  const [best, offered] = [Math.max(...leads), Math.max(...praised)];
  if (praised.includes(-SURE_WIN)) return false;
  return found ? got >= best - 1 : offered >= best - 1 && offered > got;
}

/** The moments that mattered most to some sides: chances missed first, then chances taken. */
export function turningPoints(
  start: Game,
  moves: readonly House[],
  sides: readonly Side[],
): TurningPoint[] {
  const gameAfter = (index: number): FastGame => {
    const game = new FastGame(start, index);
    for (const house of moves.slice(0, index)) game.make(alongRow(house));
    return game;
  };
  const ranked = moves
    .flatMap((house, index) =>
      sides.includes(ownerOf(house)) ? weigh(gameAfter(index), house, index) : [],
    )
    .filter(({ stake }) => stake >= LEAST_AT_STAKE)
    .sort((a, b) => Number(a.point.found) - Number(b.point.found) || b.stake - a.stake);

  const chosen: TurningPoint[] = [];
  for (const { point } of ranked.slice(0, MOST_CHECKS)) {
    const apart = chosen.every(({ index }) => Math.abs(index - point.index) >= MOVES_APART);
    if (chosen.length < MOST && apart && standsUp(gameAfter(point.index), point))
      chosen.push(point);
  }
  return chosen.sort((a, b) => a.index - b.index);
}
