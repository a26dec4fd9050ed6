import { html, nothing, type TemplateResult } from 'lit';
import type { Pupil } from '../model/school-class.ts';
import type { Row } from '../model/table.ts';
import type { Desk } from './desk.ts';
import { nameField } from './fields.ts';

function pupilLine(desk: Desk, { pupil, number }: Row): TemplateResult {
  const profile = desk.profiles.find(({ id }) => id === pupil.profile);
  return html`<li>
    <button
      class="pupil-name"
      aria-haspopup="dialog"
      @click=${() => desk.open({ about: 'pupil', pupil: pupil.id })}
    >
      <small>${number}</small>
      <span>${pupil.name} ${profile ? html`<small>(${profile.name})</small>` : nothing}</span>
    </button>
  </li>`;
}

const bringBack = (desk: Desk, { id, name }: Pupil): TemplateResult =>
  html`<button
    class="button"
    @click=${() => desk.add([{ type: 'presence', pupil: id, present: true }])}
  >
    ${desk.t('roll-bring-back', { name })}
  </button>`;

/** `adding` is the form that adds pupils. */
export function pupilsView(desk: Desk, adding: TemplateResult): TemplateResult {
  const { t, table, schoolClass } = desk;
  const { name, removed } = schoolClass;
  return html`<section class="card">
      <h3>${t('record-pupils', { count: table.length })}</h3>
      <p class="muted">${t('roll-hint')}</p>
      <ol class="roll">
        ${table.map((row) => pupilLine(desk, row))}
      </ol>
      ${
        removed.length === 0
          ? nothing
          : html`<details>
              <summary>${t('roll-removed')}</summary>
              <div class="cluster">${removed.map((pupil) => bringBack(desk, pupil))}</div>
            </details>`
      }
    </section>
    <section class="card">
      <h3>${t('roll-add')}</h3>
      ${adding}
    </section>
    <section class="card record-form">
      ${nameField(t('record-class-name'), name, (name) => desk.add([{ type: 'class', name }]))}
      <button class="button danger" @click=${() => desk.open({ about: 'erasing' })}>
        ${t('roll-erase')}
      </button>
    </section>`;
}

export const erasingDialog = (desk: Desk, erase: () => void): TemplateResult =>
  html`<h2 id="record-dialog-title">
      ${desk.t('roll-erase-title')} <small>${desk.schoolClass.name}</small>
    </h2>
    <p>${desk.t('roll-erase-warning')}</p>
    <div class="cluster">
      <button class="button primary" @click=${() => desk.open()}>${desk.t('roll-erase-no')}</button>
      <button class="button danger" @click=${erase}>${desk.t('roll-erase-yes')}</button>
    </div>`;
