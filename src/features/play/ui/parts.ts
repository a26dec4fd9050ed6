import { html } from 'lit';
import type { BoardView, Place } from '../../../board/model/board-view.ts';
import { scoreTrack, type Track } from '../../../board/model/figures/score-track.ts';
import { figureTemplate } from '../../../board/ui/figure.ts';
import { nearSideOf } from '../../../board/ui/template.ts';
import { cheer } from '../../../exercises/ui/cheer.ts';
import type { CardParts } from '../../../exercises/ui/parts.ts';
import { goalOf, legalMoves, opponentOf, seedsIn, seedsInPlay } from '../../../rules/index.ts';
import { itemAt } from '../../../shared/lists.ts';
import { type Phrase, phrase, type Translate } from '../../../shared/messages/phrase.ts';
import type { OwareEvent } from '../../../shared/ui/events.ts';
import { frameOf, type MatchContext } from '../model/context.ts';
import type { MatchSnapshot } from '../model/machine.ts';
import {
  gameOf,
  housesPlayed,
  isComputer,
  isWonByPerson,
  type Match,
  youIn,
} from '../model/match.ts';
import { tellWinner, whoIs } from '../model/telling.ts';
import { noteOf } from './note.ts';
import { type Handles, toolsOf } from './tools.ts';

const SHORTEST_TRACK = 15;

/** Between turns, the hops of the last move stay on the board. */
function restingView(match: Match): BoardView {
  const { position, outcome } = gameOf(match);
  const from = match.turns[match.turns.length - 1];
  if (outcome || typeof from !== 'number') return { board: position };
  return {
    board: position,
    hops: { from, count: seedsIn(itemAt(match.games, -2).position, from) },
  };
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

/** A match's state, as the parts of a card. */
export function matchParts(state: MatchSnapshot, handles: Handles, t: Translate): CardParts {
  const { context } = state;
  const { send } = handles;
  const asked = frameOf(context)?.ask?.for;
  const choosing = state.matches('choosing');
  const pad = html`<oware-pad
    .problem=${context.unreadable ? t(context.unreadable) : ''}
    @oware-typed=${({ detail }: OwareEvent<'oware-typed'>) => send({ type: 'type', typed: detail })}
  ></oware-pad>`;
  return {
    title: t(titleOf(state)),
    scene: { board: viewOf(context) },
    chart: state.matches('over') && isWonByPerson(context.match) ? cheer() : undefined,
    onPick:
      choosing || asked === 'landing' ? (place: Place) => send({ type: 'pick', place }) : undefined,
    pickable: choosing ? legalMoves(gameOf(context.match)) : undefined,
    tray: asked === 'score' ? pad : figureTemplate(scoreTrack(trackOf(context)), t),
    note: noteOf(state, t),
    ...toolsOf(state, handles, t),
    count: frameOf(context)?.count,
  };
}
