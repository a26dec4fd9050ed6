import {
  agreeToStop,
  formatPosition,
  type Game,
  type House,
  letterOf,
  opponentOf,
  play,
  type Played,
  type Position,
  type RuleSet,
  type Side,
  startGame,
  stepsOfKind,
} from '../../../rules/index.ts';
import { type Move, moveOf } from '../../../rules/move.ts';
import { itemAt } from '../../../shared/lists.ts';
import { unwrap } from '../../../shared/result.ts';
import type { Strength } from './opponent/strengths.ts';

/** What is settled before the first move. */
export interface Terms {
  readonly start: Position;
  readonly rules: RuleSet;
  /** Left out, two people play. */
  readonly computer?: { readonly level: Strength; readonly side: Side };
}

/** A move, or the agreement to stop. */
export type Turn = House | 'stop';

export interface Match {
  readonly terms: Terms;
  readonly turns: readonly Turn[];
  /** The game before any turn, then after each. */
  readonly games: readonly Game[];
}

export const startMatch = (terms: Terms): Match => ({
  terms,
  turns: [],
  games: [startGame(terms.start, terms.rules)],
});

export const gameOf = (match: Match): Game => itemAt(match.games, -1);

export const housesPlayed = (match: Match): House[] =>
  match.turns.filter((turn) => turn !== 'stop');

/** Undefined before the first move, and after an agreement to stop. */
export function lastMoveOf({ turns, games }: Match): Move | undefined {
  const last = turns.at(-1);
  return typeof last === 'number' ? moveOf(itemAt(games, -2), last) : undefined;
}

/** The turn must be legal. */
export const playTurn = (game: Game, turn: Turn): Played =>
  unwrap(turn === 'stop' ? agreeToStop(game) : play(game, turn));

export const withTurn = (match: Match, turn: Turn): Match => ({
  ...match,
  turns: [...match.turns, turn],
  games: [...match.games, playTurn(gameOf(match), turn).game],
});

/** The match as it stood after so many turns. */
export const rewound = (match: Match, turns: number): Match => ({
  ...match,
  turns: match.turns.slice(0, turns),
  games: match.games.slice(0, turns + 1),
});

/** The side of the one person who plays, or `both`. */
export const youIn = ({ computer }: Terms): Side | 'both' =>
  computer ? opponentOf(computer.side) : 'both';

export const isComputer = ({ computer }: Terms, side: Side): boolean => computer?.side === side;

export function isWonByPerson(match: Match): boolean {
  const winner = gameOf(match).outcome?.winner ?? 'draw';
  return winner !== 'draw' && !isComputer(match.terms, winner);
}

/** The match before the last turn that a person took, or undefined if they have taken none. */
export function undone(match: Match): Match | undefined {
  for (let index = match.turns.length - 1; index >= 0; index--) {
    const { turn } = itemAt(match.games, index).position;
    if (!isComputer(match.terms, turn)) return rewound(match, index);
  }
  return undefined;
}

/** The seeds that a move captured, not counting the rows that are added at the end. */
export function capturedBy({ games, turns }: Match, index: number): number {
  const [before, after] = [itemAt(games, index), itemAt(games, index + 1)];
  const { turn, stores } = before.position;
  if (!after.outcome) return after.position.stores[turn] - stores[turn];
  return stepsOfKind(playTurn(before, itemAt(turns, index)).steps, 'store').length;
}

/** Names each move from one turn on by its position and its house, which is what Count with me asks about. */
export const movesFrom = ({ turns, games }: Match, first: number): string[] =>
  turns.flatMap((turn, index) =>
    index < first || turn === 'stop'
      ? []
      : `${formatPosition(itemAt(games, index).position)} ${letterOf(turn)}`,
  );
