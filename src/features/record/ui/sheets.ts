import { html, type TemplateResult } from 'lit';
import type { Skill } from '../../../exercises/model/skills.ts';
import { SKILLS_OF, type Unit, UNITS } from '../../../exercises/model/units.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { MessageId } from '../../../shared/messages/phrase.ts';
import { t } from '../../../shared/ui/words.ts';
import { cellAt, type Row } from '../model/table.ts';
import type { OpenClass } from './open-class.ts';
import { gameSheet, markShape, recordSheet } from './record-sheet.ts';
import { longDay, shortDay } from './wording.ts';

const BLANK_ROWS = 60;
/** As many units as leave room for the dates across a page. */
const ROOMY_UNITS = 2;

export const blankSheet = (): TemplateResult => recordSheet(t, { rows: BLANK_ROWS });

/** Paper is costly, so it goes only to the units that hold a mark. */
const markedUnits = (rows: readonly Row[]): Unit[] =>
  UNITS.filter((unit) =>
    rows.some((row) => SKILLS_OF[unit].some((skill) => cellAt(row, skill).shown)),
  );

export function classSheet(openClass: OpenClass, fill: 'filled' | 'blank'): TemplateResult {
  const { table, schoolClass } = openClass;
  const pupils = { rows: table.length, names: table.map(({ pupil }) => pupil.name) };
  const units = fill === 'filled' ? markedUnits(table) : [];
  if (units.length === 0) return recordSheet(t, { ...pupils, title: schoolClass.name });

  const title = `${schoolClass.name} · ${longDay(openClass.today())}`;
  const cell = (row: number, skill: Skill): unknown => {
    const { shown } = cellAt(itemAt(table, row), skill);
    return shown && html`${markShape(shown.mark)}<small>${shortDay(shown.day)}</small>`;
  };
  return html`${[units.slice(0, ROOMY_UNITS), units.slice(ROOMY_UNITS)]
    .map((some) => some.flatMap((unit) => SKILLS_OF[unit]))
    .filter((skills) => skills.length > 0)
    .map((skills) => recordSheet(t, { ...pupils, title, skills, cell }))}`;
}

/** A button for each sheet. Two of them need no class. */
export function printButtons(print: OpenClass['print'], openClass?: OpenClass): TemplateResult {
  const button = (id: MessageId, sheet: () => TemplateResult): TemplateResult =>
    html`<button class="button" @click=${() => print(sheet())}>${t(id)}</button>`;
  const ofClass = openClass && [
    button('record-print-filled-table', () => classSheet(openClass, 'filled')),
    button('record-print-names-only', () => classSheet(openClass, 'blank')),
  ];
  return html`<section class="card">
    <h3>${t('record-print')}</h3>
    <div class="cluster">
      ${ofClass} ${button('record-print-blank-table', () => blankSheet())}
      ${button('record-print-game-sheet', () => gameSheet(t))}
    </div>
  </section>`;
}
