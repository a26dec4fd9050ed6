import { chooseMove } from '../../src/features/play/model/opponent/index.ts';
import type { Strength } from '../../src/features/play/model/opponent/strengths.ts';
import {
  formatPosition,
  type Game,
  type House,
  legalMoves,
  opponentOf,
  play,
  type Side,
  SIDES,
  startGame,
} from '../../src/rules/index.ts';
import { pick, seededRandom } from '../../src/shared/random.ts';
import { unwrap } from '../../src/shared/result.ts';

/** Is given the game, and the moves that led to it from the usual start. */
export type Player = (game: Game, moves: readonly House[]) => House | Promise<House>;

const OPENING_MOVES = 4;

const after = (game: Game, house: House): Game => unwrap(play(game, house)).game;

/** Four random moves each, all leading to different positions with nothing captured. */
export function openings(count: number, seed = 'openings'): House[][] {
  const random = seededRandom(seed);
  const found = new Map<string, House[]>();
  while (found.size < count) {
    let game = startGame();
    const moves: House[] = [];
    while (moves.length < OPENING_MOVES) {
      moves.push(pick(random, legalMoves(game)));
      game = after(game, moves[moves.length - 1]);
    }
    const { south, north } = game.position.stores;
    if (south + north === 0) found.set(formatPosition(game.position), moves);
  }
  return [...found.values()];
}

export function levelPlayer(level: Strength, timeMs: number): Player {
  const random = seededRandom(`level ${level}`);
  return (game) => chooseMove(game, { level, timeMs, random, now: () => performance.now() });
}

/** Always takes the biggest capture, and otherwise plays at random. */
export function greedyPlayer(): Player {
  const random = seededRandom('greedy');
  return (game) => {
    const moves = legalMoves(game);
    const gains = moves.map(
      (house) => unwrap(play(game, house)).steps.filter(({ kind }) => kind === 'store').length,
    );
    return pick(
      random,
      moves.filter((_, index) => gains[index] === Math.max(...gains)),
    );
  };
}

/** Plays each opening from both sides. The result is the first player's. */
export async function match(
  first: Player,
  second: Player,
  starts: readonly House[][],
  beforeGame?: (secondPlays: Side) => Promise<unknown>,
) {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (const opening of starts) {
    for (const side of SIDES) {
      await beforeGame?.(opponentOf(side));
      const moves = [...opening];
      let game = moves.reduce(after, startGame());
      while (!game.outcome) {
        const house = await (game.position.turn === side ? first : second)(game, moves);
        moves.push(house);
        game = after(game, house);
      }
      const { winner } = game.outcome;
      tally[winner === 'draw' ? 'drawn' : winner === side ? 'won' : 'lost']++;
    }
  }
  return { ...tally, percent: (50 * (tally.won + tally.drawn / 2)) / starts.length };
}

export const describeResult = ({ won, drawn, lost, percent }): string =>
  `${percent.toFixed(1)}% (${won} won, ${drawn} drawn, ${lost} lost)`;

/** Wraps a player, and notes how long its moves take. */
export function timed(player: Player) {
  const times: number[] = [];
  const timedPlayer: Player = async (game, moves) => {
    const start = performance.now();
    const house = await player(game, moves);
    times.push(performance.now() - start);
    return house;
  };
  const describe = () => {
    const sorted = times.toSorted((a, b) => a - b);
    const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(0);
    return `median ${at(0.5)} ms, 99th centile ${at(0.99)} ms, longest ${at(1)} ms`;
  };
  return { player: timedPlayer, describe };
}
