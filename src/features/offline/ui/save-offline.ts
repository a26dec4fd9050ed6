import { html, nothing, type TemplateResult } from 'lit';
import type { MessageId, Translate } from '../../../shared/messages/phrase.ts';
import { sizeInWords } from '../model/file-list.ts';

/** `part` has some files from earlier visits or an earlier try; `old` is whole but not the latest. */
export type Stage = 'checking' | 'part' | 'saving' | 'stopped' | 'full' | 'old' | 'ready';

export interface SaveView {
  readonly stage: Stage;
  readonly language: string;
  /** Bytes of the chosen copy, and of what is still to download. */
  readonly total: number;
  readonly left: number;
  readonly pdfBytes: number;
  readonly withPdfs: boolean;
}

export interface SaveActions {
  save(): void;
  forget(): void;
  choosePdfs(wanted: boolean): void;
}

const TONES: Partial<Record<Stage, string>> = {
  stopped: 'slip',
  full: 'slip',
  old: 'good',
  ready: 'good',
};

const BUTTONS: Partial<Record<Stage, MessageId>> = {
  stopped: 'offline-continue',
  full: 'offline-continue',
  old: 'offline-update',
};

export function saveTemplate(view: SaveView, t: Translate, actions?: SaveActions): TemplateResult {
  const { stage, total, left } = view;
  const size = (bytes: number): string => sizeInWords(bytes, view.language);
  const busy = stage === 'checking' || stage === 'saving';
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
        aria-disabled=${busy || left === total ? 'true' : 'false'}
        @click=${() => actions?.forget()}
      >
        ${t('offline-remove')}
      </button>
    </div>
  `;
}
