import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../../../shared/ui/fields.ts';
import { cleanName } from '../model/text.ts';

export function chooser<Value extends string | number>(
  label: string,
  options: readonly (readonly [value: Value, text: string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const onChange = (event: Event): void => {
    const option = options.find(([value]) => String(value) === valueOf(event));
    if (option) choose(option[0]);
  };
  return html`<label class="field">
    ${label}
    <select @change=${onChange}>
      ${options.map(
        ([value, text]) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
      )}
    </select>
  </label>`;
}

/** Renames when the field is left. Emptied, it goes back to the name that it had. */
export function nameField(
  label: string,
  name: string,
  rename: (name: string) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    field.value = cleanName(field.value) || name;
    if (field.value !== name) rename(field.value);
  };
  return html`<label class="field">
    ${label} <input autocomplete="off" .value=${name} @change=${onChange} />
  </label>`;
}
