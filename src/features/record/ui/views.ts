import './check/oware-check.ts';
import './list-import.ts';
import './reports-view.ts';
import './work-view.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Skill } from '../../../exercises/model/skills.ts';
import { unitOf } from '../../../exercises/model/units.ts';
import { newId } from '../../../shared/ui/new-id.ts';
import { t } from '../../../shared/ui/words.ts';
import { readAssignment } from '../../assignment/index.ts';
import { enrol } from '../model/enrol.ts';
import { sameWorkIn } from '../model/hand-ins.ts';
import { cellDialog } from './cell-dialog.ts';
import { checkOffer } from './check/offer.ts';
import { groupsView } from './groups/groups-view.ts';
import { moveDialog } from './groups/moves.ts';
import { handInDialog } from './hand-in-dialog.ts';
import type { Enrolling } from './list-import.ts';
import { markView } from './mark-view.ts';
import { type Dialog, everyRow, type OpenClass, rowOfPupil } from './open-class.ts';
import { pupilDialog } from './pupil-dialog.ts';
import { erasingDialog, pupilsView } from './pupils-view.ts';
import { markKey } from './record-sheet.ts';
import type { Route } from './route.ts';
import { tableView } from './table-view.ts';

function addingPupils(openClass: OpenClass): TemplateResult {
  const { classId } = openClass;
  const rows = everyRow(openClass);
  const add = ({ detail }: CustomEvent<Enrolling>): void =>
    openClass.add(enrol(detail.pupils, rows, newId, detail.choices).facts);
  const form = html`<oware-list-import
    .rows=${rows}
    .classId=${classId}
    @oware-enrol=${add}
  ></oware-list-import>`;
  // Names typed for one class must not follow the teacher into another.
  return html`${keyed(classId, form)}`;
}

/** What becomes of the link that led here, while there is no class for it. */
function waitingNote({ scanned, made }: Route): unknown {
  if (scanned) return html`<p class="note slip">${t('work-scan-no-class')}</p>`;
  if (!made) return nothing;
  const read = readAssignment(made);
  return read.ok
    ? html`<p class="note">${t('work-set-no-class')}</p>`
    : html`<p class="note slip">${t(read.error)}</p>`;
}

export const newClassView = (
  route: Route,
  start: (event: CustomEvent<Enrolling>) => void,
): TemplateResult =>
  html`${waitingNote(route)}
    <section class="card new-class">
      <oware-list-import @oware-enrol=${start}></oware-list-import>
      <aside>
        <ol>
          ${(['list', 'mark', 'next'] as const).map((step) => html`<li>${t(`record-step-${step}`)}</li>`)}
        </ol>
        ${markKey(t)}
      </aside>
    </section>`;

/** The views of one class. `skill` is the one that the teacher last marked. */
export function classView(
  openClass: OpenClass,
  route: Route,
  skill: Skill,
): TemplateResult | undefined {
  if (route.view === 'files' || route.view === 'new') return undefined;
  if (route.view === 'pupils' || openClass.table.length === 0)
    return pupilsView(openClass, addingPupils(openClass));
  if (route.view === 'mark' || route.view === 'table') {
    const marks =
      route.view === 'mark'
        ? markView(openClass, skill, route)
        : tableView(openClass, unitOf(skill));
    return html`${checkOffer(openClass, route)} ${marks}`;
  }
  if (route.check)
    return html`<oware-check .openClass=${openClass} .route=${route.check}></oware-check>`;
  if (route.view === 'next') return groupsView(openClass);
  if (route.view === 'reports') {
    return html`<oware-reports-view
      .openClass=${openClass}
      .pupil=${route.pupil}
    ></oware-reports-view>`;
  }
  return html`<oware-work
    .openClass=${openClass}
    .route=${route}
    .unit=${unitOf(skill)}
  ></oware-work>`;
}

/** Nothing if its pupil has gone, here or in another tab. */
export function dialogContent(
  openClass: OpenClass,
  dialog: Dialog,
  erase: () => void,
): TemplateResult | undefined {
  if (dialog.about === 'erasing') return erasingDialog(openClass, erase);
  const row = rowOfPupil(openClass, dialog.pupil);
  if (!row) return undefined;
  if (dialog.about === 'move') return html`${keyed(dialog, moveDialog(openClass, row))}`;
  if (dialog.about === 'hand-in') {
    const work = sameWorkIn(row.pupil.handIns, dialog.work);
    return work && html`${keyed(dialog, handInDialog(openClass, row, work))}`;
  }
  const content =
    dialog.about === 'cell'
      ? cellDialog(openClass, row, dialog.skill, dialog.level)
      : pupilDialog(openClass, row);
  return html`${keyed(dialog, content)}`;
}
