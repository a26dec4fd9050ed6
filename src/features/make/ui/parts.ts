import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import { cleanName } from '../../../shared/text.ts';
import { control } from '../../../shared/ui/controls.ts';
import { valueOf } from '../../../shared/ui/fields.ts';
import { verbatim } from '../../../shared/ui/verbatim.ts';
import { t } from '../../../shared/ui/words.ts';
import { lengthOf, type QuestionSet } from '../../sets/index.ts';
import type { QuestionSource } from '../model/sources.ts';

/** One thing to do: its name in the bar, its work, and the buttons that stay at the foot. */
export interface MakerScreen {
  readonly heading: unknown;
  readonly body: unknown;
  readonly foot?: unknown;
}

export const titleOf = ({ title }: QuestionSet): unknown =>
  title ? verbatim(title) : t('make-untitled');

export const slipNote = (why: Phrase | undefined): unknown =>
  why ? html`<p class="note slip" role="alert">${t(why)}</p>` : nothing;

/** With nothing to do it is dimmed. */
export const nextButton = (act: (() => void) | undefined, label = t('make-next')): TemplateResult =>
  control({ name: 'next', label, icon: 'next', primary: true, off: !act }, () => act?.());

export const undoNote = (said: string, undo: () => void): TemplateResult =>
  html`<div class="note make-undo">
    <span>${said}</span>${control({ name: 'undo', label: t('make-undo'), icon: 'again' }, undo)}
  </div>`;

type Door = QuestionSource | 'play' | 'show' | 'print' | 'record' | 'send' | 'embed';

/** A large choice with its drawing, which follows a link or does something. */
export function door(name: Door, to: string | (() => void)): TemplateResult {
  const inside = html`<svg aria-hidden="true"><use href="#make-${name}" /></svg>
    <span><b>${t(`make-door-${name}`)}</b> ${t(`make-door-${name}-about`)}</span>`;
  return typeof to === 'string'
    ? html`<a class="card make-door" data-do=${name} href=${to}>${inside}</a>`
    : html`<button type="button" class="card make-door" data-do=${name} @click=${to}>
        ${inside}
      </button>`;
}

interface LimitedText {
  readonly label: string;
  readonly typed: string;
  readonly room: number;
  /** Says what the limits are. */
  readonly about: string;
  type(typed: string): void;
  enter(): void;
}

/** It has no `maxlength`, which would cut pasted text without a word. */
export function limitedField({
  label,
  typed,
  room,
  about,
  type,
  enter,
}: LimitedText): TemplateResult {
  const left = room - lengthOf(cleanName(typed));
  const onEnter = (event: Event): void => {
    event.preventDefault();
    enter();
  };
  return html`<form @submit=${onEnter}>
    <label class="field">
      ${label}
      <input
        autocomplete="off"
        aria-describedby="make-limit"
        aria-invalid=${left < 0}
        .value=${live(typed)}
        @input=${(event: Event) => type(valueOf(event))}
      />
    </label>
    <p id="make-limit" class="muted">${about} ${left < 0 ? '' : t('make-left', { left })}</p>
  </form>`;
}

export const selectField = <Value extends string>(
  label: string,
  options: unknown,
  choose: (value: Value) => void,
): TemplateResult =>
  html`<label class="make-row">
    <b>${label}</b>
    <select @change=${(event: Event) => choose(valueOf(event) as Value)}>
      ${options}
    </select>
  </label>`;
