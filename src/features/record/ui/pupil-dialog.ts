import './profile-link.ts';
import { html, type TemplateResult } from 'lit';
import { verbatim } from '../../../shared/ui/verbatim.ts';
import { t } from '../../../shared/ui/words.ts';
import type { Row } from '../model/table.ts';
import { nameField } from './fields.ts';
import type { OpenClass } from './open-class.ts';
import { slipHash } from './route.ts';

export function pupilDialog(openClass: OpenClass, row: Row): TemplateResult {
  const { id: pupil, name } = row.pupil;
  return html`<h2 id="record-dialog-title" tabindex="-1" autofocus>${verbatim(row.label)}</h2>
    ${nameField(t('export-name'), 'name', name, (name) => openClass.add([{ type: 'pupil', pupil, name }]))}
    <oware-profile-link .openClass=${openClass} .row=${row}></oware-profile-link>
    <div class="cluster">
      <button class="button primary" @click=${() => openClass.open()}>${t('record-done')}</button>
      <a class="button" href=${slipHash(pupil)}>${t('roll-report')}</a>
      <button
        class="button quiet"
        @click=${() => openClass.add([{ type: 'presence', pupil, present: false }])}
      >
        ${t('roll-remove')}
      </button>
    </div>`;
}
