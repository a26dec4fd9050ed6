import { html, type TemplateResult } from 'lit';
import { range } from '../../shared/lists.ts';

/** A tick in a ring of seeds. */
export const cheer = (): TemplateResult =>
  html`<div class="cheer">
    ${range(1, 8).map((seed) => html`<i style="--seed: ${seed}"></i>`)}
  </div>`;
