import { LitElement, type PropertyValues, render } from 'lit';
import { despiteTranslation } from './translated.ts';

/** Renders into the page itself, so that the page's styles, labels and ids all reach it. */
export class LightElement extends LitElement {
  /** In a browser that is too old it would soon freeze, so there it stays a still. */
  override connectedCallback(): void {
    if (document.documentElement.dataset.scripts !== 'old') super.connectedCallback();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** The still that the build drew stays until the very moment that the live view replaces it. */
  protected override update(changed: PropertyValues): void {
    despiteTranslation(this, () => {
      if (!this.hasUpdated) this.replaceChildren();
      super.update(changed);
    });
  }
}

/** Lit's `render`, for a place that is no element of ours. */
export const drawIn = (place: HTMLElement, template: unknown): void =>
  despiteTranslation(place, () => render(template, place));
