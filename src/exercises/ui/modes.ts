import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../shared/messages/phrase.ts';
import { segments } from '../../shared/ui/segments.ts';
import { type Mode, MODES } from '../model/showing.ts';

export const modesTemplate = (
  activity: string,
  chosen: Mode,
  t: Translate,
  choose?: (mode: Mode) => void,
): TemplateResult =>
  html`<fieldset class="segmented modes">
    <legend class="visually-hidden">${t('guide-modes')}</legend>
    ${segments({ name: `${activity}-mode`, options: MODES, chosen, label: (mode) => t(`guide-mode-${mode}`), choose })}
  </fieldset>`;
