import { LitElement, type PropertyValues } from 'lit';

/** Renders into the page itself, so that the page's styles, labels and ids all reach it. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** The still that the build drew stays until the very moment that the live view replaces it. */
  protected override update(changed: PropertyValues): void {
    if (!this.hasUpdated) this.replaceChildren();
    super.update(changed);
  }
}
