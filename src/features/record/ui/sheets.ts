import { html, nothing, type TemplateResult } from 'lit';
import type { Skill } from '../../../exercises/model/skills.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { MessageId, Translate } from '../../../shared/messages/phrase.ts';
import { shortened } from '../../../shared/text.ts';
import { type Cell, cellAt, type Row, skillLabel } from '../model/table.ts';
import { commonestSlips, neededSkill } from '../model/what-next.ts';
import type { OpenClass } from './open-class.ts';
import { gameSheet, markKey, markShape, recordSheet } from './record-sheet.ts';
import { longDay, shortDay } from './wording.ts';

const BLANK_ROWS = 60;
/** Keeps a report to one page. The exports hold every note whole. */
const NOTE_LENGTH = 130;

export const blankSheet = (t: Translate): TemplateResult => recordSheet(t, { rows: BLANK_ROWS });

export function classSheet(openClass: OpenClass, fill: 'filled' | 'blank'): TemplateResult {
  const { t, table, schoolClass } = openClass;
  const cell = (row: number, skill: Skill): unknown => {
    const { shown } = cellAt(itemAt(table, row), skill);
    return shown && html`${markShape(shown.mark)}<small>${shortDay(shown.day)}</small>`;
  };
  return recordSheet(t, {
    rows: table.length,
    names: table.map(({ pupil }) => pupil.name),
    title:
      fill === 'filled' ? `${schoolClass.name} · ${longDay(openClass.today())}` : schoolClass.name,
    cell: fill === 'filled' ? cell : undefined,
  });
}

const reportLine = (t: Translate, { skill, shown, note }: Cell): TemplateResult =>
  html`<tr>
    <th scope="row">${skillLabel(t, skill)}</th>
    <td>${shown ? html`${markShape(shown.mark)} ${t(`mark-${shown.mark}`)}` : nothing}</td>
    <td>${shown ? shortDay(shown.day) : nothing}</td>
    <td class="report-note">${shortened(note, NOTE_LENGTH)}</td>
  </tr>`;

export function pupilReport(openClass: OpenClass, row: Row): TemplateResult {
  const { t, schoolClass } = openClass;
  const next = neededSkill(row);
  const slips = commonestSlips([row]).map(({ slip }) => t(`slip-name-${slip}`));
  const headings = ['record-skill', 'report-mark', 'report-date', 'cell-note'] as const;
  return html`<section class="pupil-report">
    <p>${t('report-title')} · ${schoolClass.name} · ${longDay(openClass.today())}</p>
    <h2 translate="no">${row.label}</h2>
    ${markKey(t)}
    <table>
      <thead>
        <tr>
          ${headings.map((id) => html`<th scope="col">${t(id)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${row.cells.map((cell) => reportLine(t, cell))}
      </tbody>
    </table>
    <p><b>${next ? t('report-next', { skill: t(`skill-${next}`) }) : t('next-finished')}</b></p>
    ${slips.length > 0 ? html`<p>${t('report-slips', { slips: slips.join(' · ') })}</p>` : nothing}
    <p>${t('report-home')}</p>
  </section>`;
}

/** A button for each sheet. Two of them need no class. */
export function printButtons(
  t: Translate,
  print: OpenClass['print'],
  openClass?: OpenClass,
): TemplateResult {
  const button = (id: MessageId, sheet: () => TemplateResult): TemplateResult =>
    html`<button class="button" @click=${() => print(sheet())}>${t(id)}</button>`;
  const ofClass = openClass && [
    button('record-print-filled-table', () => classSheet(openClass, 'filled')),
    button('record-print-names-only', () => classSheet(openClass, 'blank')),
    button(
      'record-print-reports',
      () => html`${openClass.table.map((row) => pupilReport(openClass, row))}`,
    ),
  ];
  return html`<section class="card">
    <h3>${t('record-print')}</h3>
    <div class="cluster">
      ${ofClass} ${button('record-print-blank-table', () => blankSheet(t))}
      ${button('record-print-game-sheet', () => gameSheet(t))}
    </div>
  </section>`;
}
