import { html, type TemplateResult } from 'lit';

export interface Segments<Option> {
  readonly name: string;
  readonly options: readonly Option[];
  readonly chosen: Option | undefined;
  label(option: Option): string | TemplateResult;
  choose?(option: Option): void;
}

/** The radio buttons that go inside a `.segmented`. */
export const segments = <Option>(group: Segments<Option>): TemplateResult[] =>
  group.options.map(
    (option) =>
      html`<label>
        <input
          type="radio"
          name=${group.name}
          value=${String(option)}
          ?checked=${option === group.chosen}
          .checked=${option === group.chosen}
          @change=${() => group.choose?.(option)}
        />${group.label(option)}
      </label>`,
  );
