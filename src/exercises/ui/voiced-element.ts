import { LightElement } from '../../shared/ui/light-element.ts';

/** Draws itself again when the voices change. A browser often finds them only after the page. */
export class VoicedElement extends LightElement {
  private readonly redraw = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    // Before Safari 16, speechSynthesis takes no listeners.
    window.speechSynthesis?.addEventListener?.('voiceschanged', this.redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.speechSynthesis?.removeEventListener?.('voiceschanged', this.redraw);
  }
}
