import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { figureTemplate } from '../../board/ui/figure.ts';
import type { Translate } from '../../shared/messages/phrase.ts';
import { withLocalSigns, withUnbrokenSums } from '../../shared/messages/signs.ts';
import { icon } from '../../shared/ui/icons.ts';
import type { CardParts, Note } from './parts.ts';

export function sentenceTemplate(
  sentence: string | undefined,
  t: Translate,
): TemplateResult | undefined {
  if (!sentence) return undefined;
  const blank = html`<b role="img" aria-label=${t('guide-blank')}>?</b>`;
  return html`<p class="sentence ${sentence.length < 3 ? 'lone' : ''}" translate="no">
    ${withLocalSigns(sentence, t)
      .split(/(\?)/)
      .map((part) => (part === '?' ? blank : part))}
  </p>`;
}

export const cueTemplate = (words: string): TemplateResult =>
  html`<p class="cue">${icon('tap')}${words}</p>`;

/** A sign says what kind of reply it is, to a child who can't read it or tell the colours apart. */
const SIGNS = { good: 'yes', slip: 'again', hint: 'hint' } as const;

const noteTemplate = ({ text, tone, heard, brief }: Note): TemplateResult =>
  html`<p class="note ${tone}">
    ${tone && icon(SIGNS[tone])}
    <span aria-hidden=${brief !== undefined}>${withUnbrokenSums(text)}</span>
    <span class="visually-hidden">${brief ?? heard}</span>
  </p>`;

interface Extras {
  readonly board?: TemplateResult;
  readonly voice?: TemplateResult;
}

/** The board is handed in, because a live card has the element and a still has only its picture. */
export function cardTemplate(
  { title, heard, scene, chart, tray, question, note, tools, onPick }: CardParts,
  extras: Extras,
  t: Translate,
): TemplateResult {
  // A note with a new cause is made anew, and so announced.
  const told = note && keyed(note.cause, noteTemplate(note));
  const figured = scene.figure ?? (scene.board?.stores === false && question?.scene.figure);
  const room = question?.entry.by === 'count' ? 'tall' : figured ? 'low' : '';
  return html`<div class="task">
      <div aria-live="polite" aria-atomic="true">
        <p tabindex="-1">${title}</p>
        <span class="visually-hidden">${heard}</span>
      </div>
      ${extras.voice}
    </div>
    <div class="stage ${figured ? 'figured' : ''}">
      ${extras.board} ${scene.figure && figureTemplate(scene.figure, t)} ${chart}
      ${sentenceTemplate(scene.sentence, t)}
    </div>
    <div class="tray ${room}">
      ${tray ?? (onPick && !note ? cueTemplate(t('guide-tap-board')) : nothing)}
      <div role="status">${told}</div>
    </div>
    <div class="tools">${tools}</div>`;
}
