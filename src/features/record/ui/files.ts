import './backup.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { download } from '../../../shared/ui/download.ts';
import { language, t } from '../../../shared/ui/words.ts';
import { exportCsv, exportXlsx } from '../model/export.ts';
import { fitClassName } from '../model/text.ts';
import type { Filing } from './filing.ts';
import type { OpenClass } from './open-class.ts';
import { putAwayCard } from './put-away.ts';
import { hashFor } from './route.ts';
import { printButtons } from './sheets.ts';

function exportCard({ table, schoolClass, today }: OpenClass): TemplateResult {
  const name = `${fitClassName(schoolClass.name)} ${today()}`;
  const asXlsx = async (): Promise<void> =>
    void download(`${name}.xlsx`, await exportXlsx({ schoolClass, table }, t));
  const asCsv = (): void =>
    void download(`${name}.csv`, exportCsv({ schoolClass, table }, t, language));
  return html`<section class="card">
    <h3>${t('export-title')}</h3>
    <p>${t('export-about')}</p>
    <div class="cluster">
      <button class="button" @click=${asXlsx}>${t('export-xlsx')}</button>
      <button class="button" @click=${asCsv}>${t('export-csv')}</button>
    </div>
  </section>`;
}

const reportsCard = (): TemplateResult =>
  html`<section class="card">
    <h3>${t('record-view-reports')}</h3>
    <p>${t('report-about')}</p>
    <a class="button primary" href=${hashFor('reports')}>${t('report-open')}</a>
  </section>`;

/** The backup and the blank sheets are there before any class is. */
export function fileCards(
  filing: Filing,
  print: OpenClass['print'],
  openClass?: OpenClass,
  classId = '',
): TemplateResult {
  const { records } = filing.markbook;
  const summary = openClass && records.classes.get(classId);
  return html`<div class="columns file-cards">
    <div class="backups">
      <oware-backup .filing=${filing} .records=${records}></oware-backup>
      ${filing.template()} ${summary ? keyed(classId, putAwayCard(filing, summary)) : nothing}
    </div>
    <div class="columns">
      ${openClass ? reportsCard() : nothing} ${printButtons(print, openClass)}
    </div>
    ${openClass ? exportCard(openClass) : nothing}
  </div>`;
}
