import { LightElement } from '../../shared/ui/light-element.ts';

/** Draws itself again when the voice or the voices change. A browser often finds them late. */
export class VoicedElement extends LightElement {
  private readonly redraw = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('oware-voice', this.redraw);
    // Before Safari 16, speechSynthesis takes no listeners.
    window.speechSynthesis?.addEventListener?.('voiceschanged', this.redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('oware-voice', this.redraw);
    window.speechSynthesis?.removeEventListener?.('voiceschanged', this.redraw);
  }
}
