import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { type Skill, SKILLS } from '../../../exercises/model/skills.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { verbatim } from '../../../shared/ui/verbatim.ts';
import { type Cell, type Row, skillNumber } from '../model/table.ts';
import { badges, grid } from './grid.ts';
import { gridKey } from './grid-key.ts';
import type { OpenClass } from './open-class.ts';
import { markKey, markShape } from './record-sheet.ts';
import { hashFor } from './route.ts';
import { cellInWords, shortDay } from './wording.ts';

function cellButton(t: Translate, name: string, cell: Cell): TemplateResult {
  const { shown, skill } = cell;
  return html`<td>
    <button
      class=${shown && shown.source !== 'teacher' ? 'from-work' : nothing}
      tabindex="-1"
      data-skill=${skill}
      data-mark=${shown?.mark ?? nothing}
      aria-label="${name}, ${t(`skill-${skill}`)}, ${cellInWords(t, cell)}"
    >
      ${shown ? html`${markShape(shown.mark)}<small>${shortDay(shown.day)}</small>` : nothing}
      ${badges(cell)}
    </button>
  </td>`;
}

const pupilRow = (t: Translate, { pupil, number, label, cells }: Row): TemplateResult =>
  html`<tr data-pupil=${pupil.id}>
    <th scope="row">
      <button class="pupil-name" tabindex="-1" aria-haspopup="dialog">
        <small>${number}</small> ${verbatim(pupil.name)}
      </button>
    </th>
    ${cells.map((cell) => cellButton(t, label, cell))}
  </tr>`;

const skillHeading = (t: Translate, skill: Skill): TemplateResult =>
  html`<th scope="col">
    <a tabindex="-1" href=${hashFor('mark', skill)}>
      <span>${t(`skill-${skill}`)}</span> <b>${skillNumber(skill)}</b>
    </a>
  </th>`;

/** Pupils down the side and all the skills across. */
export function tableView(openClass: OpenClass): TemplateResult {
  const { t, table, schoolClass } = openClass;
  const head = html`<tr>
    <th scope="col"><span class="visually-hidden">${t('record-pupil')}</span>${markKey(t)}</th>
    ${SKILLS.map((skill) => skillHeading(t, skill))}
  </tr>`;
  const rows = table.map((row) => guard([row], () => pupilRow(t, row)));
  return html`<div class="scrolls class-table">
      ${grid(openClass, { label: schoolClass.name, head, rows })}
    </div>
    ${gridKey(t)}`;
}
