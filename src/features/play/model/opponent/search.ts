import { type FastGame, LONGEST_LINE } from '../../../../rules/fast-game.ts';
import { type Evaluation, SEED } from './evaluation.ts';
import { MoveOrder } from './move-order.ts';
import {
  AT_LEAST,
  AT_MOST,
  boundIn,
  depthIn,
  entryOf,
  moveIn,
  NO_ENTRY,
  scoreIn,
  type Transpositions,
} from './table.ts';

export interface Finding {
  /** 0-5, counted along the mover's row. */
  readonly move: number;
  readonly score: number;
  readonly depth: number;
}

export interface SearchTools {
  readonly evaluate: Evaluation;
  readonly table: Transpositions;
  /** Added to the margin of a game that is won. */
  readonly prize: number;
  readonly outOfTime: () => boolean;
}

/** Leaves room for the captures that may follow the deepest line. */
const DEEPEST = LONGEST_LINE - 32;
const INFINITE = 30_000;
const POSITIONS_PER_GLANCE = 512;
/** A player this far above `beta`, and more for each move left, is trusted to stay above it. */
const SAFE_LEAD = SEED;
const SAFE_LEAD_PER_MOVE = SEED / 2;
const DEEPEST_GUESS = 6;

/** Principal-variation search. Scores are for the player to move. */
export class Search {
  private readonly game: FastGame;
  private readonly tools: SearchTools;
  private readonly order = new MoveOrder();
  private visited = 0;
  private stopped = false;
  private best: Finding = { move: 0, score: 0, depth: 0 };

  constructor(game: FastGame, tools: SearchTools) {
    this.game = game;
    this.tools = tools;
  }

  /** Looks one move deeper each time, until time is up or the winner is known. */
  deepen(deepest = DEEPEST): Finding {
    for (let depth = 1; depth <= deepest && !this.stopped; depth++) {
      this.search(depth, 0, -INFINITE, INFINITE);
      if (Math.abs(this.best.score) > this.tools.prize) break;
    }
    return this.best;
  }

  private search(depth: number, ply: number, alpha: number, beta: number): number {
    const { game, order } = this;
    const { table, evaluate } = this.tools;
    if (depth <= 0) return this.settle(alpha, beta);
    if (game.isOver()) return this.finalScore();
    if (++this.visited % POSITIONS_PER_GLANCE === 0) this.stopped = this.tools.outOfTime();

    const slot = table.slotFor(game);
    const check = table.checkFor(game);
    const known = table.read(slot, check);
    const scouting = beta - alpha === 1;
    if (scouting && depthIn(known) >= depth) {
      const score = scoreIn(known);
      if (boundIn(known) & (score >= beta ? AT_LEAST : AT_MOST)) return score;
    }
    if (scouting && depth <= DEEPEST_GUESS) {
      const cautious = evaluate(game) - SAFE_LEAD - depth * SAFE_LEAD_PER_MOVE;
      if (cautious >= beta) return cautious;
    }

    const moves = order.sort(game, ply, known === NO_ENTRY ? -1 : moveIn(known));
    let best = -INFINITE;
    let bestMove = order.moveAt(ply, 0);
    for (let rank = 0; rank < moves && best < beta; rank++) {
      const move = order.moveAt(ply, rank);
      const floor = Math.max(alpha, best);
      const score = this.tryMove(move, rank, depth, ply, floor, beta);
      if (this.stopped) return 0;
      best = Math.max(best, score);
      if (score <= floor) continue;
      bestMove = move;
      if (ply === 0) this.best = { move, score, depth };
      if (score >= beta) order.reward(game, ply, rank, depth);
    }

    const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    table.write(slot, check, entryOf(best, depth, bound, bestMove));
    return best;
  }

  /** The first move gets a full search. A later one must first show, cheaply, that it is better. */
  private tryMove(
    move: number,
    rank: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
  ): number {
    const captured = this.game.make(move);
    let score = INFINITE;
    if (rank > 0) {
      const cut = captured > 0 || depth < 3 ? 0 : depth > 6 && rank > 1 ? 2 : 1;
      if (cut > 0) score = -this.search(depth - 1 - cut, ply + 1, -alpha - 1, -alpha);
      if (score > alpha) score = -this.search(depth - 1, ply + 1, -alpha - 1, -alpha);
    }
    if (rank === 0 || (score > alpha && score < beta)) {
      score = -this.search(depth - 1, ply + 1, -beta, -alpha);
    }
    this.game.unmake();
    return score;
  }

  /** Plays out the captures that are on offer, so that no line is judged in mid-exchange. */
  private settle(alpha: number, beta: number): number {
    const { game } = this;
    if (game.isOver()) return this.finalScore();
    let best = this.tools.evaluate(game);
    for (let move = 0; move < 6 && best < beta; move++) {
      if (!game.attacks(move)) continue;
      if (game.make(move) > 0) best = Math.max(best, -this.settle(-beta, -Math.max(alpha, best)));
      game.unmake();
    }
    return best;
  }

  private finalScore(): number {
    const margin = this.game.margin();
    return margin * SEED + (margin > 0 ? this.tools.prize : margin < 0 ? -this.tools.prize : 0);
  }
}
