import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { reachOf } from '../../../shared/reach.ts';
import { linkField, reachNote, sendButton } from '../../../shared/ui/link.ts';
import { qrCode } from '../../../shared/ui/qr-code.ts';
import { verbatim } from '../../../shared/ui/verbatim.ts';
import { t } from '../../../shared/ui/words.ts';
import {
  addressOf,
  type Assignment,
  assignmentSummary,
  assignmentTitle,
  pupilsLink,
  questionsOf,
} from '../../assignment/index.ts';
import { answerList, questionKey, resultKey } from './answers.ts';
import type { OpenClass } from './open-class.ts';
import { shortDay } from './wording.ts';

/** Nobody could type a set's link, so paper has only its QR code. */
const poster = (assignment: Assignment, link: string): TemplateResult =>
  html`<section class="assignment-poster">
    <h2>${assignmentTitle(t, assignment)}</h2>
    <p>${assignmentSummary(t, assignment)}</p>
    ${qrCode(link, t('work-qr'))} ${assignment.made ? nothing : html`<p>${link}</p>`}
  </section>`;

export function shareCard(openClass: OpenClass, assignment: Assignment): TemplateResult {
  const link = new URL(pupilsLink(assignment), location.href).href;
  return html`<section class="card record-form">
    <h3>${t('work-share')}</h3>
    ${guard([link], () => qrCode(link, t('work-qr')))} ${linkField(link)}
    <div class="cluster">
      ${sendButton(link)}
      <a class="button" href=${link}>${t('work-open')}</a>
      <button class="button" @click=${() => openClass.print(poster(assignment, link))}>
        ${t('record-print')}
      </button>
      ${assignment.made ? html`<a class="button" href="make.html#${addressOf(assignment)}">${t('work-see-set')}</a>` : nothing}
    </div>
    ${reachNote(link)}
    ${reachOf(link) === 'device' ? html`<p class="muted">${t('work-local')}</p>` : nothing}
  </section>`;
}

export function resultsCard(openClass: OpenClass, assignment: Assignment): TemplateResult {
  const { table } = openClass;
  const address = addressOf(assignment);
  const handIns = table.flatMap((row) =>
    row.pupil.handIns.filter((work) => work.assignment === address).map((work) => ({ row, work })),
  );
  const count = new Set(handIns.map(({ row }) => row)).size;
  const line = ({ row, work }: (typeof handIns)[number]): TemplateResult =>
    html`<li>
      <button
        class="pupil-name"
        aria-haspopup="dialog"
        @click=${() => openClass.open({ about: 'hand-in', pupil: row.pupil.id, work })}
      >
        <small>${row.number}</small>
        <span>${verbatim(row.pupil.name)} <small>${shortDay(work.day)}</small></span>
      </button>
      <div>${answerList(t, work)}</div>
    </li>`;
  return html`<section class="card">
    <h3>${t('work-results', { count, all: table.length })}</h3>
    <p class="muted">${questionKey(t, questionsOf(assignment))}</p>
    ${count > 0 ? resultKey(t) : nothing}
    <ul class="hand-ins">
      ${handIns.map(line)}
    </ul>
    ${count > 0 ? html`<p class="muted">${t('work-move-hint')}</p>` : nothing}
  </section>`;
}
