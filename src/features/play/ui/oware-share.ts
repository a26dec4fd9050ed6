import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { control } from '../../../shared/ui/controls.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import type { Match } from '../model/match.ts';
import { formatMatch } from '../model/notation.ts';

/** Offers the link to a match. */
@customElement('oware-share')
export class OwareShare extends LightElement {
  @property({ attribute: false }) match?: Match;
  @state() private copied?: boolean;
  @query('input') private field!: HTMLInputElement;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('match')) this.copied = undefined;
  }

  private copy(): void {
    this.field.select();
    // The clipboard API is missing on plain http, and this works everywhere.
    this.copied = document.execCommand('copy');
  }

  protected override render(): TemplateResult {
    const { match, copied } = this;
    const link = match ? new URL(`#${formatMatch(match)}`, location.href).href : '';
    return html`<details>
      <summary>${t('play-share')}</summary>
      <label class="field">
        ${t('play-share-link')}
        <input readonly .value=${link} @focus=${() => this.field.select()} />
      </label>
      ${location.protocol === 'file:' ? html`<p class="muted">${t('play-share-local')}</p>` : ''}
      <div class="cluster">
        ${control({ name: 'copy', label: t('play-copy') }, () => this.copy())}
        <span role="status"
          >${copied === undefined ? '' : t(copied ? 'play-copied' : 'play-not-copied')}</span
        >
      </div>
    </details>`;
  }
}
