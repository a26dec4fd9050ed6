import type { Game, House, Side } from '../../../../rules/index.ts';
import { type Hint, hintFor } from './hint.ts';
import { chooseMove, type Thinking } from './index.ts';
import type { Strength } from './strengths.ts';
import { type TurningPoint, turningPoints } from './turning-points.ts';

/** All that a page can ask of the opponent. Questions and answers are plain data. */
export type Query =
  | { readonly for: 'move'; readonly game: Game; readonly level: Strength }
  | { readonly for: 'hint'; readonly game: Game }
  | {
      readonly for: 'review';
      readonly start: Game;
      readonly moves: readonly House[];
      readonly sides: readonly Side[];
    };

export interface Advice {
  readonly move: House;
  readonly hint: Hint;
  readonly review: readonly TurningPoint[];
}

/** Asks from afar. Once `signal` is aborted, the answer is no longer wanted. */
export type Consult = <Q extends Query>(query: Q, signal: AbortSignal) => Promise<Advice[Q['for']]>;

/** Leaves a slow phone time to start the worker, and still answer within a second. */
const MOVE_MS = 700;
const HINT_MS = 300;

export function advise(
  query: Query,
  means: Pick<Thinking, 'random' | 'now'>,
): Advice[Query['for']] {
  switch (query.for) {
    case 'move':
      return chooseMove(query.game, { ...means, level: query.level, timeMs: MOVE_MS });
    case 'hint':
      return hintFor(query.game, chooseMove(query.game, { ...means, level: 5, timeMs: HINT_MS }));
    case 'review':
      return turningPoints(query.start, query.moves, query.sides);
  }
}
