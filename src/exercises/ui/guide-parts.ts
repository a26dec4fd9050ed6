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
import type { CardParts } from './parts.ts';
import { inSentences, spokenMarks } from './spoken.ts';
import { sentenceTemplate } from './template.ts';

type Send = (event: GuideEvent) => void;
type Plain = 'hint' | 'play' | 'pause' | 'forward' | 'back' | 'restart';

const NEXT_SPEED: Record<Speed, Speed> = { slow: 'steady', steady: 'quick', quick: 'slow' };

function toolsOf(guide: GuideSnapshot, send: Send, t: Translate): TemplateResult {
  const { cursor, speed, move } = guide.context;
  const tool = (type: Plain, icon: IconName, more?: Partial<Control>): TemplateResult =>
    control({ name: type, label: t(`guide-${type}`), icon, terse: true, ...more }, () =>
      send({ type }),
    );
  const answer = (name: 'yes' | 'no'): TemplateResult =>
    control({ name, label: t(`guide-${name}`), icon: name, primary: true }, () =>
      send({ type: 'answer', yes: name === 'yes' }),
    );
  const done = guide.matches('done');
  const back = tool('back', 'back', { off: cursor === 0 });

  if (move.mode === 'watch') {
    const main = done ? 'restart' : guide.matches('playing') ? 'pause' : 'play';
    const label = t('guide-speed', { speed });
    return html`${back}${tool(main, main === 'restart' ? 'again' : main, { primary: true })}
    ${tool('forward', 'forward', { off: done })}
    ${control({ name: 'speed', label, spoken: t('guide-speed-is', { speed: label }) }, () => send({ type: 'speed', speed: NEXT_SPEED[speed] }))}`;
  }
  const asking = guide.matches('awaitingAnswer');
  return html`${back}${tool('hint', 'hint', { terse: asking, off: !frameOf(guide.context).wants })}
  ${asking ? html`${answer('yes')}${answer('no')}` : ''}
  ${guide.matches('playing') ? tool('forward', 'forward') : ''}
  ${done ? tool('restart', 'again', { terse: false }) : ''}`;
}

/** A guided move's state, as the parts of a card. */
export function guideParts(guide: GuideSnapshot, send: Send, t: Translate): CardParts {
  const { remark, you, cursor } = guide.context;
  const { view, title, say, tone, where, count, sentence, track, wants } = frameOf(guide.context);
  const told = say && { text: t(say), tone };
  const heard = where === undefined ? undefined : `${nameOf(where, you, t)}.`;
  const brief = guide.matches('playing') && view.hand ? count : undefined;
  const pointedAt = (marks: Partial<BoardView> = {}): string =>
    inSentences(spokenMarks({ board: view.board, numerals: view.numerals, ...marks }, you, t));
  const tappable = guide.matches('awaitingTap') || guide.matches('awaitingGuess');
  return {
    title: t(title),
    heard: wants || cursor === 0 ? pointedAt({ starred: view.starred }) : '',
    scene: { board: { ...view, ...remark?.show } },
    onPick: tappable ? (place: Place) => send({ type: 'tap', place }) : undefined,
    tray: track ? figureTemplate(scoreTrack(track), t) : sentenceTemplate(sentence, t),
    note: remark
      ? { text: t(remark.say), tone: remark.tone, heard: pointedAt(remark.show), cause: remark }
      : told && { ...told, heard, brief },
    tools: toolsOf(guide, send, t),
    count,
  };
}
