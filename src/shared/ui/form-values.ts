/** Every named field of some forms, as it would stand in an address. */
export function valuesOf(forms: readonly HTMLFormElement[]): URLSearchParams {
  const values = new URLSearchParams();
  for (const { name, type, value, checked } of fieldsOf(forms)) {
    if (checked || !isTicked(type)) values.append(name, value);
    else if (type === 'checkbox') values.append(name, value === 'yes' ? 'no' : '');
  }
  return values;
}

/** Sets the fields from an address. Several ticked boxes of one name are listed with commas. */
export function fill(forms: readonly HTMLFormElement[], values: URLSearchParams): void {
  for (const field of fieldsOf(forms)) {
    const value = values.get(field.name) ?? '';
    if (isTicked(field.type)) field.checked = value.split(',').includes(field.value);
    else field.value = value;
  }
}

const isTicked = (type: string): boolean => type === 'checkbox' || type === 'radio';

const fieldsOf = (forms: readonly HTMLFormElement[]): HTMLInputElement[] =>
  forms.flatMap((form) => [...form.querySelectorAll<HTMLInputElement>('input[name]')]);
