import { html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { control } from '../../shared/ui/controls.ts';
import { announce } from '../../shared/ui/events.ts';
import { LightElement } from '../../shared/ui/light-element.ts';
import { t } from '../../shared/ui/words.ts';

declare global {
  interface OwareEvents {
    'oware-typed': string;
  }
}

const KEYS = [...'1234567890'];
const LONGEST = 3;

/** Takes a number from big keys or a keyboard, and sends it unread as `oware-typed`. */
@customElement('oware-pad')
export class OwarePad extends LightElement {
  /** Why the last text could not be read. The text stays, to be mended. */
  @property() problem = '';
  @query('input') private field!: HTMLInputElement;

  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => this.field.focus(options));
  }

  private press(key: string): void {
    if (this.field.value.length < LONGEST) this.field.value += key;
  }

  private erase(): void {
    this.field.value = [...this.field.value].slice(0, -1).join('');
  }

  private send(): void {
    announce(this, 'oware-typed', this.field.value);
  }

  /** Someone who has tapped a key may go on with the keyboard. */
  private onKey(event: KeyboardEvent): void {
    if (event.target !== this.field) {
      if (/^\p{Nd}$/u.test(event.key)) this.field.focus();
    } else if (event.key === 'Enter' && !event.isComposing) {
      // Otherwise the same Enter would also press the button that takes the focus next.
      event.preventDefault();
      this.send();
    }
  }

  protected override render(): TemplateResult {
    return html`<div class="pad" @keydown=${this.onKey}>
      <input
        inputmode="none"
        autocomplete="off"
        placeholder="?"
        aria-label=${t('pad-answer')}
        aria-invalid=${this.problem !== ''}
      />
      ${control({ name: 'erase', label: t('pad-erase'), icon: 'erase', terse: true }, () =>
        this.erase(),
      )}
      ${control({ name: 'check', label: t('card-check'), icon: 'yes', primary: true }, () =>
        this.send(),
      )}
      ${KEYS.map(
        (key) =>
          html`<button type="button" class="key" tabindex="-1" @click=${() => this.press(key)}>
            ${key}
          </button>`,
      )}
    </div>`;
  }
}
