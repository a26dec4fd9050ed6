// A link to give to someone. A page needs the topic `link`.
import { html, nothing, type TemplateResult } from 'lit';
import { reachOf } from '../reach.ts';
import { t } from './words.ts';

/** Selects itself, so that the link can be copied by hand where there is no clipboard. */
export const linkField = (link: string, label = t('link-label')): TemplateResult =>
  html`<label class="field">
    ${label}
    <input
      readonly
      .value=${link}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
    />
  </label>`;

const COPIED_MS = 3000;

/** For a card with a link's field: the phone's own way to share, or else the clipboard. */
export function sendButton(url: string): TemplateResult {
  const label = t('share' in navigator ? 'link-send' : 'link-copy');
  const send = ({ currentTarget }: Event): void => {
    const button = currentTarget as Element;
    // Selected, the link can be copied by hand if the browser refuses.
    button.closest('.card')?.querySelector('input')?.select();
    if (navigator.share) return void navigator.share({ url }).catch(() => undefined);
    // The clipboard API is missing on plain http, and this works everywhere.
    if (!document.execCommand('copy')) return;
    button.textContent = t('link-copied');
    setTimeout(() => (button.textContent = label), COPIED_MS);
  };
  return html`<button
    class="button primary"
    aria-live="polite"
    .textContent=${label}
    @click=${send}
  ></button>`;
}

/** Warns of a link that won't open everywhere. */
export function reachNote(link: string): unknown {
  const reach = reachOf(link);
  return reach === 'anywhere' ? nothing : html`<p class="note slip">${t(`link-${reach}`)}</p>`;
}
