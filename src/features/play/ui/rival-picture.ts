import { html, type TemplateResult } from 'lit';
import type { Strength } from '../model/opponent/strengths.ts';

/** One of the drawings in content/rival-pictures/, which `<Play />` puts on the page. */
export const rivalPicture = (level: Strength): TemplateResult =>
  html`<svg class="rival" aria-hidden="true"><use href="#rival-${level}" /></svg>`;
