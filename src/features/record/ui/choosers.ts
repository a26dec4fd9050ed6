import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../../../shared/ui/fields.ts';
import { segments } from '../../../shared/ui/segments.ts';

export function chooser<Value extends string | number>(
  label: string,
  options: readonly (readonly [value: Value, text: string, kind?: 'name'])[],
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
        ([value, text, kind]) =>
          html`<option
            translate=${kind ? 'no' : 'yes'}
            value=${value}
            .selected=${live(value === chosen)}
          >
            ${text}
          </option>`,
      )}
    </select>
  </label>`;
}

/** For a few options, which are all on view. */
export const segmentedChooser = <Option>(
  label: string,
  group: Parameters<typeof segments<Option>>[0],
): TemplateResult =>
  html`<fieldset>
    <legend>${label}</legend>
    <div class="segmented">${segments(group)}</div>
  </fieldset>`;
