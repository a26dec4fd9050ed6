import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { figureTemplate } from '../../board/ui/figure.ts';
import type { Translate } from '../../shared/messages/phrase.ts';
import { withLocalSigns, withUnbrokenSums } from '../../shared/messages/signs.ts';
import { icon } from '../../shared/ui/icons.ts';
import { verbatim } from '../../shared/ui/verbatim.ts';
import type { CardParts, Note } from './parts.ts';

export function sentenceTemplate(
  sentence: string | undefined,
  t: Translate,
  box?: TemplateResult,
): TemplateResult | undefined {
  if (!sentence) return undefined;
  const blank = html`<b role="img" aria-label=${t('guide-blank')}>?</b>`;
  const [before, ...afters] = withLocalSigns(sentence, t).split('?');
  return html`<p
    class="sentence ${sentence.length < 3 && !box ? 'lone' : ''} ${sentence.length < 13 ? 'short' : ''}"
    translate="no"
  >
    ${before}${afters.map((after, index) => [(index === 0 && box) || blank, after])}
  </p>`;
}

export const cueTemplate = (words: string): TemplateResult =>
  html`<p class="cue">${icon('tap')}${words}</p>`;

/** A sign says what kind of reply it is, to a child who can't read it or tell the colours apart. */
const SIGNS = { good: 'yes', slip: 'again', hint: 'hint' } as const;

const noteTemplate = ({ text, tone, heard, brief }: Note): TemplateResult =>
  html`<p class="note ${tone}">
    ${tone && icon(SIGNS[tone])}
    <span class="said" aria-hidden=${brief !== undefined}>${withUnbrokenSums(text)}</span>
    <span class="visually-hidden">${brief ?? heard}</span>
  </p>`;

interface Extras {
  readonly board?: TemplateResult;
  readonly voice?: TemplateResult;
  readonly showMe?: TemplateResult;
}

/** The board is handed in, because a live card has the element and a still has only its picture. */
export function cardTemplate(
  { title, words, heard, scene, chart, tray, question, note, tools, wayOn, onPick }: CardParts,
  extras: Extras,
  t: Translate,
): TemplateResult {
  // A note with a new cause is made anew, and so announced.
  const told = note && keyed(note.cause, noteTemplate(note));
  const figured = scene.figure ?? (scene.board?.stores === false && question?.scene.figure);
  const room = question?.entry.by === 'count' ? 'tall' : '';
  const sentence = sentenceTemplate(scene.sentence, t);
  // A reply's sentence takes the place of the one that the pad wrote in.
  const isInTray = room === 'tall' && !tray;
  const storeless = scene.board?.stores === false;
  // The board leaves room for whatever a reply may put under it, so that it keeps its size.
  const written =
    !room && Boolean(question) && (figured ? Boolean(question?.scene.sentence) : storeless);
  const listed = question?.entry.by === 'choice' && question.entry.listed;
  // With nothing to look at but numbers, they take the stage.
  const bare = !(extras.board ?? scene.figure ?? chart);
  return html`<div class="task">
      <div aria-live="polite" aria-atomic="true">
        ${words && html`<div class="own-words">${verbatim(words)}</div>`}
        <p tabindex="-1">${title}</p>
        <span class="visually-hidden">${heard}</span>
      </div>
      ${extras.voice}
    </div>
    <div class=${classMap({ stage: true, figured: Boolean(figured), storeless, written })}>
      ${extras.board} ${scene.figure && figureTemplate(scene.figure, t)} ${chart}
      ${isInTray ? nothing : sentence}
    </div>
    <div class="tray ${room} ${listed ? 'listed' : ''} ${bare ? 'bare' : ''}">
      ${isInTray ? sentence : nothing}
      ${tray ?? (onPick && !note ? cueTemplate(t('guide-tap-board')) : nothing)}
      <div role="status">${told}</div>
    </div>
    <div class="tools">
      ${tools}${extras.showMe}
      <div class="way-on">${wayOn}</div>
    </div>`;
}
