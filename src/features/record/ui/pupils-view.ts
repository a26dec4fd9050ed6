import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/ui/words.ts';
import { removedRows, type Row } from '../model/table.ts';
import { nameField } from './fields.ts';
import type { OpenClass } from './open-class.ts';

function pupilLine(openClass: OpenClass, { pupil, number }: Row): TemplateResult {
  const profile = openClass.profiles.find(({ id }) => id === pupil.profile);
  return html`<li>
    <button
      class="pupil-name"
      aria-haspopup="dialog"
      @click=${() => openClass.open({ about: 'pupil', pupil: pupil.id })}
    >
      <small>${number}</small>
      <span translate="no"
        >${pupil.name} ${profile ? html`<small>(${profile.name})</small>` : nothing}</span
      >
    </button>
  </li>`;
}

const bringBack = (openClass: OpenClass, { pupil, label }: Row): TemplateResult =>
  html`<button
    class="button"
    @click=${() => openClass.add([{ type: 'presence', pupil: pupil.id, present: true }])}
  >
    ${t('roll-bring-back', { name: label })}
  </button>`;

/** `adding` is the form that adds pupils. */
export function pupilsView(openClass: OpenClass, adding: TemplateResult): TemplateResult {
  const { table, schoolClass } = openClass;
  const { name } = schoolClass;
  const removed = removedRows(schoolClass);
  return html`<section class="card">
      <h3>${t('record-pupils', { count: table.length })}</h3>
      <p class="muted">${t('roll-hint')}</p>
      <ol class="roll">
        ${table.map((row) => pupilLine(openClass, row))}
      </ol>
      ${
        removed.length === 0
          ? nothing
          : html`<details>
              <summary>${t('roll-removed')}</summary>
              <div class="cluster">${removed.map((row) => bringBack(openClass, row))}</div>
            </details>`
      }
    </section>
    <section class="card">
      <h3>${t('roll-add')}</h3>
      ${adding}
    </section>
    <section class="card record-form">
      ${nameField(t('record-class-name'), 'className', name, (name) => openClass.add([{ type: 'class', name }]))}
      <button class="button danger" @click=${() => openClass.open({ about: 'erasing' })}>
        ${t('roll-erase')}
      </button>
    </section>`;
}

export const erasingDialog = (openClass: OpenClass, erase: () => void): TemplateResult =>
  html`<h2 id="record-dialog-title">
      ${t('roll-erase-title')} <small translate="no">${openClass.schoolClass.name}</small>
    </h2>
    <p>${t('roll-erase-warning')}</p>
    <div class="cluster">
      <button class="button primary" @click=${() => openClass.open()}>${t('roll-erase-no')}</button>
      <button class="button danger" @click=${erase}>${t('roll-erase-yes')}</button>
    </div>`;
