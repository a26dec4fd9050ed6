import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** The value of the field that an event came from. */
export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export const tickBox = (label: unknown, ticked: boolean, toggle: () => void): TemplateResult =>
  html`<label class="choice">
    <input type="checkbox" .checked=${live(ticked)} @change=${toggle} /> <span>${label}</span>
  </label>`;

export const option = <Value>(
  value: Value,
  label: string | number,
  chosen: Value,
): TemplateResult =>
  html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
