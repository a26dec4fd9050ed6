import { html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { control } from '../../../shared/ui/controls.ts';
import { announce } from '../../../shared/ui/events.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import type { Terms } from '../model/match.ts';
import { FIRST_TERMS, withUsualStart } from '../model/presets.ts';
import { setupFields } from './setup-form.ts';

declare global {
  interface OwareEvents {
    'oware-terms': Terms;
  }
}

/** Asks for the terms of a new game, and sends them as `oware-terms`. */
@customElement('oware-setup')
export class OwareSetup extends LightElement {
  @state() private terms = FIRST_TERMS;
  @query('dialog') private dialog!: HTMLDialogElement;

  async open(terms: Terms): Promise<void> {
    this.terms = withUsualStart(terms);
    await this.updateComplete;
    this.dialog.showModal();
    this.querySelector<HTMLElement>('input:checked')?.focus();
  }

  private start(event: SubmitEvent): void {
    event.preventDefault();
    this.dialog.close();
    announce(this, 'oware-terms', this.terms);
  }

  protected override render(): TemplateResult {
    return html`<dialog aria-labelledby="setup-heading">
      <form @submit=${this.start}>
        <div class="setup-fields">
          <h2 id="setup-heading">${t('play-do-new')}</h2>
          ${setupFields(this.terms, (change) => (this.terms = { ...this.terms, ...change }), t)}
        </div>
        <div class="cluster">
          ${control({ name: 'cancel', label: t('play-cancel') }, () => this.dialog.close())}
          <button class="button primary" data-do="start">${t('play-start')}</button>
        </div>
      </form>
    </dialog>`;
  }
}
