import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Skill } from '../../../exercises/model/skills.ts';
import { SKILLS_OF, type Unit } from '../../../exercises/model/units.ts';
import { verbatim } from '../../../shared/ui/verbatim.ts';
import { t } from '../../../shared/ui/words.ts';
import { type Cell, cellAt, type Row } from '../model/table.ts';
import { badges, grid } from './grid.ts';
import { gridKey } from './grid-key.ts';
import type { OpenClass } from './open-class.ts';
import { markKey, markShape } from './record-sheet.ts';
import { hashFor } from './route.ts';
import { unitTabs } from './unit-tabs.ts';
import { cellInWords, shortDay } from './wording.ts';

function cellButton(name: string, cell: Cell): TemplateResult {
  const { shown, skill } = cell;
  return html`<td>
    <button
      class=${shown && shown.source !== 'teacher' ? 'from-work' : nothing}
      tabindex="-1"
      data-skill=${skill}
      data-mark=${shown?.mark ?? nothing}
      aria-label="${name}, ${t(`skill-${skill}`)}, ${cellInWords(cell)}"
    >
      ${shown ? html`${markShape(shown.mark)}<small>${shortDay(shown.day)}</small>` : nothing}
      ${shown?.level ? html`<span class="badge level">${shown.level}</span>` : nothing}
      ${badges(cell)}
    </button>
  </td>`;
}

const pupilRow = (row: Row, unit: Unit): TemplateResult =>
  html`<tr data-pupil=${row.pupil.id}>
    <th scope="row">
      <button class="pupil-name" tabindex="-1" aria-haspopup="dialog">
        <small>${row.number}</small> ${verbatim(row.pupil.name)}
      </button>
    </th>
    ${SKILLS_OF[unit].map((skill) => cellButton(row.label, cellAt(row, skill)))}
  </tr>`;

const skillHeading = (skill: Skill): TemplateResult =>
  html`<th scope="col">
    <a tabindex="-1" href=${hashFor('mark', skill)}>
      <span>${t(`skill-${skill}`)}</span>
    </a>
  </th>`;

/** Pupils down the side and one unit's skills across. */
export function tableView(openClass: OpenClass, unit: Unit): TemplateResult {
  const { table, schoolClass } = openClass;
  const head = html`<tr>
    <th scope="col"><span class="visually-hidden">${t('record-pupil')}</span>${markKey(t)}</th>
    ${SKILLS_OF[unit].map((skill) => skillHeading(skill))}
  </tr>`;
  const rows = table.map((row) => guard([row, unit], () => pupilRow(row, unit)));
  const choose = (unit: Unit): void => location.replace(hashFor('table', SKILLS_OF[unit][0]));
  return html`${unitTabs(t, unit, choose)}
    <div class="scrolls class-table">
      ${grid(openClass, { label: schoolClass.name, head, rows })}
    </div>
    ${gridKey('table')}`;
}
