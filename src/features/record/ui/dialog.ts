import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LightElement } from '../../../shared/ui/light-element.ts';

/** Shows its content in a modal dialog while there is some, and emits `oware-closed`. */
@customElement('oware-record-dialog')
export class RecordDialog extends LightElement {
  @property({ attribute: false }) content?: TemplateResult;

  private get dialog(): HTMLDialogElement | null {
    return this.querySelector('dialog');
  }

  protected override update(changed: PropertyValues): void {
    if (!this.content && this.dialog?.open) this.dismiss();
    super.update(changed);
    if (this.content && !this.dialog?.open) this.dialog?.showModal();
  }

  protected override render(): TemplateResult {
    return html`<dialog
      class="record-dialog"
      tabindex="-1"
      aria-labelledby="record-dialog-title"
      @cancel=${this.dismiss}
      @close=${() => this.dialog?.open || this.dismiss()}
      @click=${({ target }: Event) => target === this.dialog && this.dismiss()}
    >
      <div class="record-form">${this.content}</div>
    </dialog>`;
  }

  private dismiss(): void {
    // A field reports what was typed in it only as it loses the focus.
    this.dialog?.focus();
    this.dialog?.close();
    // The dialog's own event comes later, when a redrawing may have opened it again.
    this.dispatchEvent(new Event('oware-closed'));
  }
}
