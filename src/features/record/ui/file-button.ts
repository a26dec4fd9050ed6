import { html, type TemplateResult } from 'lit';

/** It accepts any file: phones often give a list the wrong type, and we go by the contents. */
export function fileButton(label: string, onFile: (file: File) => void): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) onFile(file);
    // So that the same file, once mended, can be chosen again.
    input.value = '';
  };
  return html`<label class="button file-button">
    ${label} <input type="file" @change=${onChange} />
  </label>`;
}

/** Undefined if the file has moved, or is in a cloud folder that is out of reach. */
export const bytesOf = (file: Blob): Promise<Uint8Array | undefined> =>
  file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  );
