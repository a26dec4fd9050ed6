import './list-import.ts';
import './work-view.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Skill } from '../../../exercises/model/skills.ts';
import { newId } from '../../../pupil/ui/logbook.ts';
import { t } from '../../../shared/ui/words.ts';
import { enrol } from '../model/enrol.ts';
import { cellDialog } from './cell-dialog.ts';
import { type Desk, type Dialog, rowOfPupil } from './desk.ts';
import type { Enrolling } from './list-import.ts';
import { markView } from './mark-view.ts';
import { nextView } from './next-view.ts';
import type { Place } from './place.ts';
import { pupilDialog } from './pupil-dialog.ts';
import { erasingDialog, pupilsView } from './pupils-view.ts';
import { markKey } from './record-sheet.ts';
import { tableView } from './table-view.ts';

function addingPupils(desk: Desk): TemplateResult {
  const add = ({ detail }: CustomEvent<Enrolling>): void =>
    desk.add(enrol(detail.pupils, desk.table, newId).facts);
  return html`<oware-list-import .table=${desk.table} @oware-enrol=${add}></oware-list-import>`;
}

export const newClassView = (
  place: Place,
  start: (event: CustomEvent<Enrolling>) => void,
): TemplateResult =>
  html`${place.scanned ? html`<p class="note slip">${t('work-scan-no-class')}</p>` : nothing}
    <section class="card new-class">
      <oware-list-import @oware-enrol=${start}></oware-list-import>
      <aside>
        <ol>
          ${['list', 'mark', 'next'].map((step) => html`<li>${t(`record-step-${step}`)}</li>`)}
        </ol>
        ${markKey(t)}
      </aside>
    </section>`;

/** The views of one class. `skill` is the one that the teacher last marked. */
export function classView(desk: Desk, place: Place, skill: Skill): TemplateResult | undefined {
  if (place.view === 'files' || place.view === 'new') return undefined;
  if (place.view === 'pupils' || desk.table.length === 0)
    return pupilsView(desk, addingPupils(desk));
  if (place.view === 'mark') return markView(desk, skill);
  if (place.view === 'table') return tableView(desk);
  if (place.view === 'next') return nextView(desk);
  return html`<oware-work .desk=${desk} .place=${place}></oware-work>`;
}

/** Nothing if its pupil has gone, here or in another tab. */
export function dialogContent(
  desk: Desk,
  dialog: Dialog,
  erase: () => void,
): TemplateResult | undefined {
  if (dialog.about === 'erasing') return erasingDialog(desk, erase);
  const row = rowOfPupil(desk, dialog.pupil);
  if (!row) return undefined;
  const content =
    dialog.about === 'cell' ? cellDialog(desk, row, dialog.skill) : pupilDialog(desk, row);
  return html`${keyed(dialog, content)}`;
}
