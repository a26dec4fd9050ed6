import type { Place } from '../../../board/model/board-view.ts';
import type { Attempt } from '../../../exercises/model/attempt.ts';
import type { Remark } from '../../../exercises/model/guide/frame.ts';
import { refusalIn } from '../../../exercises/model/positions.ts';
import { isStalled } from '../../../rules/index.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { type Pace, type TurnFrame, turnFrames } from './frames.ts';
import { gameOf, type Match, movesFrom, type Turn, undone, withTurn } from './match.ts';
import type { Consult } from './opponent/adviser.ts';
import type { TurningPoint } from './opponent/turning-points.ts';

export interface Preferences {
  readonly pace: Pace;
  /** Count with me. */
  readonly counting: boolean;
}

export interface MatchInput extends Preferences {
  readonly match: Match;
  readonly consult: Consult;
  /** Given to replay a match; `match` is then the part of it shown so far. */
  readonly record?: Match;
  /** Moves that were shown and then taken back, so that Count with me has given their answers away. */
  readonly seen?: readonly string[];
}

export interface MatchContext extends MatchInput {
  /** The last turn is already in `match` while its frames are being shown. */
  readonly frames: readonly TurnFrame[];
  readonly cursor: number;
  readonly remark?: Remark;
  /** Why the last tap or text was not an answer. */
  readonly unreadable?: Phrase;
  readonly seen: readonly string[];
  /** Whether a replay moves on by itself. */
  readonly rolling: boolean;
  /** How many turns had been taken when a stop was last declined. */
  readonly declined?: number;
  /** Null if the search for it failed. */
  readonly review?: readonly TurningPoint[] | null;
}

export type MatchEvent =
  | { type: 'pick'; place: Place }
  | { type: 'type'; typed: string }
  | { type: 'prefer'; preferences: Partial<Preferences> }
  | { type: 'begin'; match: Match; record?: Match; seen?: readonly string[] }
  | { type: 'seek'; turns: number }
  | { type: 'undo' | 'hint' | 'next' | 'stop' | 'decline' | 'forward' | 'roll' | 'pause' };

export type MatchEmitted = { type: 'attempt'; attempt: Attempt };

export const CLEAR = {
  frames: [],
  cursor: 0,
  remark: undefined,
  unreadable: undefined,
  review: undefined,
};

const TURNS_BETWEEN_OFFERS = 40;

export const frameOf = ({ frames, cursor }: MatchContext): TurnFrame | undefined => frames[cursor];

export function afterTurn(context: MatchContext, turn: Turn): Partial<MatchContext> {
  const match = withTurn(context.match, turn);
  return { ...CLEAR, match, frames: turnFrames(match, context.counting && !context.record) };
}

export function afterUndo(context: MatchContext): Partial<MatchContext> {
  const match = undone(context.match) ?? context.match;
  const taken = movesFrom(context.match, match.turns.length);
  const isUnanswered = context.frames.slice(context.cursor).some(({ ask }) => ask);
  const seen = [...new Set([...context.seen, ...(isUnanswered ? taken.slice(0, -1) : taken)])];
  return { ...CLEAR, match, seen };
}

export const nextRecorded = ({ match, record }: MatchContext): Turn | undefined =>
  record?.turns[match.turns.length];

/** Why a place can't be played; undefined if it can. */
export function refusalAt({ match }: MatchContext, place: Place): Remark | undefined {
  const say =
    typeof place === 'string' ? phrase('unreadable-store') : refusalIn(gameOf(match), place);
  return say && { say, tone: 'slip' };
}

/** Two people may stop at any time; the computer agrees once the game has stalled. */
export const mayStop = ({ match }: MatchContext): boolean =>
  !gameOf(match).outcome && (!match.terms.computer || isStalled(gameOf(match)));

export const shouldOfferStop = ({ match, declined = -Infinity }: MatchContext): boolean =>
  isStalled(gameOf(match)) && match.turns.length >= declined + TURNS_BETWEEN_OFFERS;
