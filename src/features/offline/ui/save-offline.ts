import { html, nothing, type TemplateResult } from 'lit';
import type { MessageId, Translate } from '../../../shared/messages/phrase.ts';
import { sizeInWords } from '../model/file-list.ts';

/** `part` has some files from earlier visits or an earlier try; `old` is whole but not the latest. */
export type Stage =
  'checking' | 'part' | 'saving' | 'stopped' | 'not-ours' | 'full' | 'old' | 'ready';

export interface SaveView {
  readonly stage: Stage;
  readonly language: string;
  /** Bytes of the chosen copy, and of what is still to download. */
  readonly total: number;
  readonly left: number;
  readonly pdfBytes: number;
  readonly withPdfs: boolean;
  /** Set while the user is asked whether to remove the copy. */
  readonly asking?: 'online' | 'offline';
}

export interface SaveActions {
  save(): void;
  askToForget(isAsking: boolean): void;
  forget(): void;
  choosePdfs(wanted: boolean): void;
}

const TONES: Partial<Record<Stage, string>> = {
  stopped: 'slip',
  'not-ours': 'slip',
  full: 'slip',
  old: 'good',
  ready: 'good',
};

const BUTTONS: Partial<Record<Stage, MessageId>> = {
  stopped: 'offline-continue',
  'not-ours': 'offline-continue',
  full: 'offline-continue',
  old: 'offline-update',
};

const removalTemplate = (
  asking: 'online' | 'offline',
  t: Translate,
  actions?: SaveActions,
): TemplateResult =>
  html`<p class="note slip" id="offline-question">${t(`offline-remove-${asking}`)}</p>
    <div class="cluster" role="group" aria-labelledby="offline-question">
      <button
        class="button primary"
        data-focus-fallback
        @click=${() => actions?.askToForget(false)}
      >
        ${t('offline-remove-no')}
      </button>
      <button class="button" @click=${() => actions?.forget()}>${t('offline-remove-yes')}</button>
    </div>`;

export function saveTemplate(view: SaveView, t: Translate, actions?: SaveActions): TemplateResult {
  const { stage, total, left, asking } = view;
  if (asking) return removalTemplate(asking, t, actions);
  const size = (bytes: number): string => sizeInWords(bytes, view.language);
  const busy = stage === 'checking' || stage === 'saving';
  const canForget = !busy && left < total;
  const choose = (event: Event): void =>
    actions?.choosePdfs((event.target as HTMLInputElement).checked);

  return html`
    <p class="note ${TONES[stage] ?? ''}" role="status">
      ${t(`offline-${stage}`, { total: size(total) })}
    </p>
    <div class="save-meter">
      <progress
        aria-label=${t('offline-progress')}
        max=${total || 1}
        value=${total - left}
      ></progress>
      <small>${total ? t('offline-left', { left: size(left) }) : nothing}</small>
    </div>
    <label class="choice">
      <input type="checkbox" .checked=${view.withPdfs} ?disabled=${busy} @change=${choose} />
      ${total ? t('offline-pdfs-sized', { size: size(view.pdfBytes) }) : t('offline-pdfs')}
    </label>
    <div class="cluster">
      <button
        class="button primary"
        aria-disabled=${busy || stage === 'ready' ? 'true' : 'false'}
        @click=${() => actions?.save()}
      >
        ${t(BUTTONS[stage] ?? 'offline-save')}
      </button>
      <button
        class="button quiet"
        data-focus-fallback
        aria-disabled=${canForget ? 'false' : 'true'}
        @click=${() => canForget && actions?.askToForget(true)}
      >
        ${t('offline-remove')}
      </button>
    </div>
  `;
}
