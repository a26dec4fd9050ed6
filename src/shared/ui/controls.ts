import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from './icons.ts';

export interface Control {
  /** Says what it does, to styles and tests. */
  readonly name: string;
  readonly label: string;
  /** Spoken in place of a label that is not clear by itself. It must hold the label. */
  readonly spoken?: string;
  readonly icon?: IconName;
  /** Shows the icon alone. */
  readonly terse?: boolean;
  readonly primary?: boolean;
  /** Dimmed, but still able to hold the focus. */
  readonly off?: boolean;
}

export const control = (
  { name, label, spoken, icon: picture, terse, primary, off }: Control,
  act: () => void,
): TemplateResult =>
  html`<button
    type="button"
    class=${primary ? 'button primary' : 'button'}
    data-do=${name}
    aria-label=${spoken ?? (terse ? label : nothing)}
    title=${terse ? label : nothing}
    aria-disabled=${off ? 'true' : nothing}
    @click=${off ? undefined : act}
  >
    ${picture && icon(picture)}${terse ? '' : label}
  </button>`;
