import { html, type TemplateResult } from 'lit';

/** One of the drawings in content/rival-pictures/, which the page must hold as a symbol. */
export const rivalPicture = (level: number): TemplateResult =>
  html`<svg class="rival" aria-hidden="true"><use href="#rival-${level}" /></svg>`;
