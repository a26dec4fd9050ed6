import { html, type TemplateResult } from 'lit';
import { cleanName } from '../../../shared/text.ts';
import { t } from '../../../shared/ui/words.ts';
import { roomFor } from '../model/text.ts';

/** Wraps a field that has a `maxlength`, and says so once it is reached. */
export function limited(field: TemplateResult): TemplateResult {
  const say = ({ target, currentTarget }: Event): void => {
    const { value, maxLength: count } = target as HTMLInputElement;
    const line = (currentTarget as HTMLElement).querySelector('.field-limit');
    if (line) line.textContent = value.length >= count ? t('record-field-full', { count }) : '';
  };
  return html`<div @input=${say}>
    ${field}<small class="field-limit muted" aria-live="polite"></small>
  </div>`;
}

/** Renames when the field is left. Emptied, it goes back to the name that it had. */
export function nameField(
  label: string,
  what: 'name' | 'className',
  name: string,
  rename: (name: string) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    field.value = cleanName(field.value) || name;
    if (field.value !== name) rename(field.value);
  };
  return limited(
    html`<label class="field">
      ${label}
      <input
        autocomplete="off"
        maxlength=${roomFor(what, name)}
        .value=${name}
        @change=${onChange}
      />
    </label>`,
  );
}

export const cancelButton = (cancel: () => void): TemplateResult =>
  html`<button class="button quiet" @click=${cancel}>${t('record-cancel')}</button>`;
