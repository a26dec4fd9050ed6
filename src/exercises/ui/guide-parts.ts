import { html, type TemplateResult } from 'lit';
import type { BoardView, Place } from '../../board/model/board-view.ts';
import { scoreTrack } from '../../board/model/figures/score-track.ts';
import { figureTemplate } from '../../board/ui/figure.ts';
import { nameOf } from '../../board/ui/names.ts';
import type { Translate } from '../../shared/messages/phrase.ts';
import { type Control, control } from '../../shared/ui/controls.ts';
import type { IconName } from '../../shared/ui/icons.ts';
import {
  frameOf,
  type GuideEvent,
  type GuideSnapshot,
  type Speed,
} from '../model/guide/machine.ts';
import { gestureOfMove } from './gestures.ts';
import type { CardParts } from './parts.ts';
import { inSentences, spokenMarks } from './spoken.ts';
import { sentenceTemplate } from './template.ts';
import { endingParts } from './way-on.ts';

type Send = (event: GuideEvent) => void;
type Plain = 'hint' | 'play' | 'pause' | 'forward' | 'back';

const NEXT_SPEED: Record<Speed, Speed> = { slow: 'steady', steady: 'quick', quick: 'slow' };

const tool = (
  type: Plain,
  look: Partial<Control> & { icon: IconName },
  send: Send,
  t: Translate,
): TemplateResult =>
  control({ name: type, label: t(`guide-${type}`), terse: true, ...look }, () => send({ type }));

const backTool = ({ context }: GuideSnapshot, send: Send, t: Translate): TemplateResult =>
  tool('back', { icon: 'back', off: context.cursor === 0 }, send, t);

/** Steps a watched move to and fro. */
function stepsTools(guide: GuideSnapshot, send: Send, t: Translate): TemplateResult {
  const forward = tool('forward', { icon: 'forward', off: guide.matches('done') }, send, t);
  return html`${backTool(guide, send, t)}${forward}`;
}

function playTool(
  guide: GuideSnapshot,
  look: Partial<Control>,
  send: Send,
  t: Translate,
): TemplateResult {
  const type = guide.matches('playing') ? 'pause' : 'play';
  return tool(type, { icon: type, off: guide.matches('done'), ...look }, send, t);
}

/** For a watched move that is part of a reply, where the large button leads past it. */
export const steppingTools = (guide: GuideSnapshot, send: Send, t: Translate): TemplateResult =>
  html`${stepsTools(guide, send, t)}${playTool(guide, {}, send, t)}`;

function buttonsOf(
  guide: GuideSnapshot,
  send: Send,
  onward: (() => void) | undefined,
  t: Translate,
): Pick<CardParts, 'tools' | 'wayOn' | 'gesture'> {
  const { speed, move, cursor } = guide.context;
  const back = backTool(guide, send, t);
  if (guide.matches('done')) {
    const { tools, wayOn } = endingParts(() => send({ type: 'restart' }), onward, t);
    return { tools: html`${back}${tools}`, wayOn };
  }
  if (move.mode === 'watch') {
    const label = t('guide-speed', { speed });
    const pace = { name: 'speed', label, spoken: t('guide-speed-is', { speed: label }) };
    return {
      tools: html`${stepsTools(guide, send, t)}
      ${control(pace, () => send({ type: 'speed', speed: NEXT_SPEED[speed] }))}`,
      wayOn: playTool(guide, { primary: true, terse: false }, send, t),
      gesture: cursor === 0 ? { sort: 'watch', taps: ['[data-do=play]'] } : undefined,
    };
  }
  const answer = (name: 'yes' | 'no'): TemplateResult =>
    control({ name, label: t(`guide-${name}`), icon: name, primary: true }, () =>
      send({ type: 'answer', yes: name === 'yes' }),
    );
  const frame = frameOf(guide.context);
  return {
    tools: html`${back}${tool('hint', { icon: 'hint', off: !frame.wants }, send, t)}
    ${guide.matches('playing') ? tool('forward', { icon: 'forward' }, send, t) : ''}`,
    wayOn: guide.matches('awaitingAnswer') ? html`${answer('yes')}${answer('no')}` : undefined,
    gesture: gestureOfMove(frame),
  };
}

/** A guided move's state, as the parts of a card. */
export function guideParts(
  guide: GuideSnapshot,
  send: Send,
  onward: (() => void) | undefined,
  t: Translate,
): CardParts {
  const { remark, you, cursor } = guide.context;
  const { view, title, say, tone, where, count, sentence, track, wants } = frameOf(guide.context);
  const told = say && { text: t(say), tone };
  const heard = where === undefined ? undefined : `${nameOf(where, you, t)}.`;
  const brief = guide.matches('playing') && view.hand ? count : undefined;
  const pointedAt = (marks: Partial<BoardView> = {}): string =>
    inSentences(spokenMarks({ board: view.board, numerals: view.numerals, ...marks }, you, t));
  const tappable = guide.matches('awaitingTap') || guide.matches('awaitingGuess');
  // A child touches the board before looking for a button.
  const isUnbegun = guide.matches('paused') && cursor === 0;
  const onPick = (place: Place): void =>
    send(isUnbegun ? { type: 'play' } : { type: 'tap', place });
  return {
    title: t(title),
    heard: wants || cursor === 0 ? pointedAt({ starred: view.starred }) : '',
    scene: { board: { ...view, ...remark?.show } },
    onPick: tappable || isUnbegun ? onPick : undefined,
    tray: track ? figureTemplate(scoreTrack(track), t) : sentenceTemplate(sentence, t),
    note: remark
      ? { text: t(remark.say), tone: remark.tone, heard: pointedAt(remark.show), cause: remark }
      : told && { ...told, heard, brief },
    ...buttonsOf(guide, send, onward, t),
    count,
  };
}
