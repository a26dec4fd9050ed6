import { html, type TemplateResult } from 'lit';
import type { ClassFact } from '../model/facts.ts';
import type { Row } from '../model/table.ts';
import { chooser, nameField } from './fields.ts';
import type { OpenClass } from './open-class.ts';
import { pupilReport } from './sheets.ts';

function profileField(openClass: OpenClass, { pupil }: Row): TemplateResult {
  const { t, profiles, schoolClass } = openClass;
  if (profiles.length === 0) return html`<p class="muted">${t('roll-no-profiles')}</p>`;
  const link = (chosen: string): void => {
    const profile = chosen || null;
    // One child's work must not count for two pupils.
    const unlinked = schoolClass.pupils
      .filter((other) => profile && other.profile === profile)
      .map(({ id }): ClassFact => ({ type: 'link', pupil: id, profile: null }));
    openClass.add([{ type: 'link', pupil: pupil.id, profile }, ...unlinked]);
  };
  const options = [{ id: '', name: t('roll-no-profile') }, ...profiles].map(
    ({ id, name }) => [id, name] as const,
  );
  return html`${chooser(t('roll-profile'), options, pupil.profile ?? '', link)}
    <p class="muted">${t('roll-profile-hint')}</p>`;
}

export function pupilDialog(openClass: OpenClass, row: Row): TemplateResult {
  const { t } = openClass;
  const { id: pupil, name } = row.pupil;
  return html`<h2 id="record-dialog-title" tabindex="-1" autofocus>${name}</h2>
    ${nameField(t('export-name'), name, (name) => openClass.add([{ type: 'pupil', pupil, name }]))}
    ${profileField(openClass, row)}
    <div class="cluster">
      <button class="button primary" @click=${() => openClass.open()}>${t('record-done')}</button>
      <button class="button" @click=${() => openClass.print(pupilReport(openClass, row))}>
        ${t('roll-report')}
      </button>
      <button
        class="button quiet"
        @click=${() => openClass.add([{ type: 'presence', pupil, present: false }])}
      >
        ${t('roll-remove')}
      </button>
    </div>`;
}
