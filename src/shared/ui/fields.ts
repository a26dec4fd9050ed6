import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** The value of the field that an event came from. */
export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export const tickBox = (label: unknown, ticked: boolean, toggle: () => void): TemplateResult =>
  html`<label class="choice">
    <input type="checkbox" .checked=${live(ticked)} @change=${toggle} /> <span>${label}</span>
  </label>`;

/** Selects itself, so that the link can be copied by hand where there is no clipboard. */
export const linkField = (label: string, link: string): TemplateResult =>
  html`<label class="field">
    ${label}
    <input
      readonly
      .value=${link}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
    />
  </label>`;
