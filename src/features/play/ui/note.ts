import { nameOf, spokenOf } from '../../../board/ui/names.ts';
import { nearSideOf } from '../../../board/ui/template.ts';
import type { Note } from '../../../exercises/ui/parts.ts';
import { goalOf, mustFeed, opponentOf, type Outcome, type Side } from '../../../rules/index.ts';
import type { Move } from '../../../rules/move.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { frameOf } from '../model/context.ts';
import type { MatchSnapshot } from '../model/machine.ts';
import {
  capturedBy,
  gameOf,
  isWonByPerson,
  lastMoveOf,
  type Match,
  youIn,
} from '../model/match.ts';
import { tellEnding, tellMove, tellScore } from '../model/telling.ts';

export function sidesOf({ terms }: Match): Side[] {
  const near = nearSideOf(youIn(terms));
  return [near, opponentOf(near)];
}

/** What a sighted player takes in at a glance: where the last seed fell, and a new score. */
function glanceAt(match: Match, { last, captured }: Move, t: Translate): string {
  const { position } = gameOf(match);
  return [last, ...(captured > 0 ? sidesOf(match) : [])]
    .map((place) => `${spokenOf(place, { board: position }, youIn(match.terms), t)}.`)
    .join(' ');
}

/** The computer's reply must not crowd out what the child has just won. */
function ownCapture(match: Match, t: Translate): string {
  const own = match.turns.length - 2;
  const replied = own >= 0 && youIn(match.terms) === gameOf(match).position.turn;
  const captured = replied ? capturedBy(match, own) : 0;
  return captured > 0 ? `${t('play-you-captured', { captured })} ` : '';
}

function standingNote(match: Match, t: Translate): Note {
  const game = gameOf(match);
  const last = lastMoveOf(match);
  const feed = mustFeed(game) ? t('guide-must-feed') : undefined;
  if (!last) {
    const finish = game.rules.finish === 'last-seed' ? 'last-seed' : 'goal';
    return { text: feed ?? t('play-aim', { finish, goal: goalOf(game) }) };
  }
  const told = ownCapture(match, t) + t(tellMove(match.terms, last));
  const glance = glanceAt(match, last, t);
  return feed ? { text: feed, heard: `${told} ${glance}` } : { text: told, heard: glance };
}

function resultNote(match: Match, outcome: Outcome, t: Translate): Note {
  const sums = sidesOf(match).map((side) => t(tellScore(match, side)));
  const text = [t(tellEnding(match, outcome)), ...sums].join(' ');
  // The move that ends a game has no turn after it in which to be told.
  const last = lastMoveOf(match);
  const heard = last && t(tellMove(match.terms, last));
  return { text, heard, tone: isWonByPerson(match) ? 'good' : undefined };
}

export function noteOf(state: MatchSnapshot, t: Translate): Note | undefined {
  const { match, remark, unreadable } = state.context;
  const { outcome } = gameOf(match);
  const frame = frameOf(state.context);
  if (unreadable) return { text: t(unreadable), tone: 'slip', cause: unreadable };
  if (frame?.ask) return undefined;
  if (state.matches('stuck')) return { text: t('play-stuck'), tone: 'slip' };
  if (state.matches({ choosing: 'hinting' })) return { text: t('play-hinting') };
  // The verdict on an answer waits until the seeds have shown it.
  if (remark && (!frame || frame.answers)) {
    const heard =
      frame?.where === undefined ? undefined : `${nameOf(frame.where, youIn(match.terms), t)}.`;
    return { text: t(remark.say), tone: remark.tone, heard, cause: remark };
  }
  if (frame) return frame.say && { text: t(frame.say) };
  if (outcome) return resultNote(match, outcome, t);
  if (state.matches({ choosing: 'offering' })) {
    return { text: t('play-offer-why'), heard: standingNote(match, t).text };
  }
  return standingNote(match, t);
}
