// The screens of a class's period that are no steps of a lesson.
import { html, type TemplateResult } from 'lit';
import type { Form } from '../../../exercises/model/standing.ts';
import { t } from '../../../shared/ui/words.ts';
import { heading } from './classwork-parts.ts';
import type { Screen } from './frame.ts';

/** What a teacher seldom needs, in small type above the way on. With nothing to do, it is left out. */
export const extra = (
  name: 'missed' | 'unmarked' | 'had-check',
  act: (() => void) | false,
): unknown =>
  act
    ? html`<button type="button" class="button quiet" data-do=${name} @click=${act}>
        ${t(`teach-${name}`)}
      </button>`
    : '';

export const extras = (...buttons: unknown[]): TemplateResult =>
  html`<div class="teach-extras">${buttons}</div>`;

export const checkScreen = (eyebrow: string, form: Form, atHand: unknown): Screen => ({
  key: 'check',
  body: html`${heading(eyebrow, t(`term-check-${form}`))}
    <p>${t('teach-check-how')}</p>
    <p>${t(form === 'end' ? 'teach-check-then-reports' : 'teach-check-then-groups')}</p>`,
  atHand,
  wayOn: {
    label: t('teach-check-go'),
    act: () => location.assign(`record.html#view=check&form=${form}`),
    leaves: true,
  },
});

export const missedScreen = (
  eyebrow: string,
  cost: string,
  confirm: () => void,
  back: () => void,
): Screen => ({
  key: 'missed',
  body: html`${heading(eyebrow, t('teach-missed'))}
    <p>${t('teach-missed-why')}</p>
    <p>${cost}</p>`,
  back,
  wayOn: { label: t('teach-missed-go'), act: confirm, leaves: true },
});
