import { html, type TemplateResult } from 'lit';
import type { BoardView, Place } from '../../../board/model/board-view.ts';
import { scoreTrack, type Track } from '../../../board/model/figures/score-track.ts';
import { figureTemplate } from '../../../board/ui/figure.ts';
import { nearSideOf } from '../../../board/ui/template.ts';
import { cheer } from '../../../exercises/ui/cheer.ts';
import type { CardParts } from '../../../exercises/ui/parts.ts';
import { goalOf, legalMoves, opponentOf, seedsInPlay } from '../../../rules/index.ts';
import { type Phrase, phrase, type Translate } from '../../../shared/messages/phrase.ts';
import type { OwareEvent } from '../../../shared/ui/events.ts';
import { frameOf, type MatchContext } from '../model/context.ts';
import type { MatchSnapshot } from '../model/machine.ts';
import {
  gameOf,
  housesPlayed,
  isComputer,
  isWonByPerson,
  lastMoveOf,
  type Match,
  youIn,
} from '../model/match.ts';
import { tellWinner, whoIs } from '../model/telling.ts';
import { gestureIn, spokenIn } from './guidance.ts';
import { noteOf } from './note.ts';
import { errandButton, type Handles, offersOf, toolsOf } from './tools.ts';

/** Something that the page has to say. It takes the note's place until the player does anything. */
export interface PageNotice {
  readonly text: string;
  readonly tone?: 'slip';
  /** Comes with a button that goes back to the game that was set aside. */
  readonly offersEarlier?: boolean;
}

const SHORTEST_TRACK = 15;
/** A note of more letters than this is set smaller on a phone. */
const WORDY = 100;

/** Between turns, the hops of the last move stay on the board. */
function restingView(match: Match): BoardView {
  const { position: board, outcome } = gameOf(match);
  const last = outcome ? undefined : lastMoveOf(match);
  return { board, hops: last && { from: last.house, count: last.seeds } };
}

export const viewOf = (context: MatchContext): BoardView => ({
  hand: 0,
  letters: true,
  ...(frameOf(context)?.view ?? restingView(context.match)),
  ...context.remark?.show,
});

function trackOf(context: MatchContext): Track {
  const { match } = context;
  const { stores } = viewOf(context).board;
  const near = nearSideOf(youIn(match.terms));
  const flag = goalOf(gameOf(match));
  // A short game has a short track, on which every number can be read.
  const longest =
    typeof match.terms.rules.finish === 'number' ? flag : seedsInPlay(match.terms.start);
  const last = Math.max(SHORTEST_TRACK, longest, stores.south, stores.north);
  const whole = { score: stores[near], rival: stores[opponentOf(near)], last };
  return { ...(frameOf(context)?.track ?? whole), flag };
}

function titleOf(state: MatchSnapshot): Phrase {
  const { match, record } = state.context;
  const { position, outcome } = gameOf(match);
  const frame = frameOf(state.context);
  if (frame) return frame.title;
  if (outcome) return tellWinner(match.terms, outcome);
  if (record)
    return phrase('play-replay-at', { at: match.turns.length, of: housesPlayed(record).length });
  if (state.matches({ choosing: 'offering' })) return phrase('play-offer');
  const who = whoIs(match.terms, position.turn);
  if (isComputer(match.terms, position.turn)) return phrase('play-thinking', who);
  return phrase('play-turn', who);
}

function padOf({ context }: MatchSnapshot, { send }: Handles, t: Translate): TemplateResult {
  return html`<oware-pad
    .sentence=${frameOf(context)?.ask?.sentence ?? '?'}
    .problem=${context.unreadable ? t(context.unreadable) : ''}
    @oware-typed=${({ detail }: OwareEvent<'oware-typed'>) => send({ type: 'type', typed: detail })}
  ></oware-pad>`;
}

/** A match's state, as the parts of a card. */
export function matchParts(
  state: MatchSnapshot,
  handles: Handles,
  t: Translate,
  notice?: PageNotice,
): CardParts {
  const { context } = state;
  const frame = frameOf(context);
  const asked = frame?.ask?.for;
  const choosing = state.matches('choosing');
  const note = (state.can({ type: 'next' }) ? undefined : notice) ?? noteOf(state, t);
  const offers =
    offersOf(state, handles, t) ??
    (notice?.offersEarlier && errandButton('earlier', handles, t, { icon: 'previous' }));
  const overNote = html`<div class="over-note ${(note?.text.length ?? 0) > WORDY ? 'wordy' : ''}">
    ${offers || figureTemplate(scoreTrack(trackOf(context)), t)}
  </div>`;
  const onPick = (place: Place): void => handles.send({ type: 'pick', place });
  return {
    title: t(titleOf(state)),
    scene: { board: viewOf(context) },
    chart: state.matches('over') && isWonByPerson(context.match) ? cheer() : undefined,
    onPick: choosing || asked === 'landing' ? onPick : undefined,
    pickable: choosing ? legalMoves(gameOf(context.match)) : undefined,
    tray: asked === 'score' ? padOf(state, handles, t) : overNote,
    note,
    ...toolsOf(state, handles, t),
    gesture: gestureIn(state),
    count: frame?.count,
    spoken: spokenIn(state, note),
  };
}
