// Playing moves on show. Like the guide, it only moves a cursor over frames that the rules gave.
import type { Place } from '../../../board/model/board-view.ts';
import { opponentOf, type Position } from '../../../rules/index.ts';
import { moveOf } from '../../../rules/move.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { endOfGame } from './ending.ts';
import { type Exhibit, exhibitWithMove, stillExhibit } from './exhibit.ts';

export interface Stepping {
  readonly exhibit: Exhibit;
  readonly cursor: number;
  /** The moves shown before this one, so that Back can go through them. */
  readonly earlier: readonly Exhibit[];
  /** Why the last tap, or the address, was not taken as given. */
  readonly notices: readonly Phrase[];
}

export type StepEvent = { type: 'tap'; place: Place } | { type: 'forward' | 'back' | 'restart' };

export const startOf = (exhibit: Exhibit): Stepping => ({
  exhibit,
  cursor: 0,
  earlier: [],
  notices: [],
});

export const freshly = (position: Position): Stepping => startOf(stillExhibit(position));

export const isAtEnd = ({ exhibit, cursor }: Stepping): boolean =>
  cursor >= exhibit.frames.length - 1;

/** Where play would go on from: after the move once it is all shown, and otherwise before it. */
export function standing(now: Stepping): Position {
  const { position, frames } = now.exhibit;
  const last = isAtEnd(now) ? frames[now.cursor] : undefined;
  if (!last) return position;
  const { houses, stores } = last.view.board;
  return { houses, stores, turn: opponentOf(position.turn) };
}

const forward = (now: Stepping): Partial<Stepping> =>
  isAtEnd(now) ? {} : { cursor: now.cursor + 1 };

function back({ exhibit, cursor, earlier }: Stepping): Partial<Stepping> {
  if (cursor > 0) return { cursor: cursor - 1 };
  const previous = earlier[earlier.length - 1];
  if (!previous) return freshly(exhibit.position);
  return { exhibit: previous, cursor: previous.frames.length - 1, earlier: earlier.slice(0, -1) };
}

/** Chooses a house's move in place of the one that waits, or after the one that has been shown. */
export function withMove(now: Stepping, place: Place): Partial<Stepping> {
  if (typeof place !== 'number') return { notices: [phrase('show-not-a-store')] };
  const { exhibit, cursor, earlier } = now;
  const { move } = exhibit;
  const soFar = move && (cursor > 0 ? moveOf(move.game, move.house).after : move.game);
  const next = exhibitWithMove(standing(now), place, soFar);
  if (!next.ok) return { notices: [next.error] };
  return { ...startOf(next.value), earlier: cursor > 0 ? [...earlier, exhibit] : earlier };
}

/** Once a house is chosen, a tap on it, or on anything during its move, takes the next step. */
function tap(now: Stepping, place: Place): Partial<Stepping> {
  const { exhibit, cursor } = now;
  if (isAtEnd(now)) return endOfGame(exhibit, false).length > 0 ? {} : withMove(now, place);
  return cursor > 0 || place === exhibit.move?.house ? forward(now) : withMove(now, place);
}

export function stepped<Now extends Stepping>(now: Now, event: StepEvent): Now {
  const restart = (): Stepping => freshly((now.earlier[0] ?? now.exhibit).position);
  const change =
    event.type === 'tap' ? tap(now, event.place) : { forward, back, restart }[event.type](now);
  return { ...now, notices: [], ...change };
}
