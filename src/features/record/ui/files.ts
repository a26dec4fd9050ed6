import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../../shared/ui/download.ts';
import { language, t } from '../../../shared/ui/words.ts';
import { isBackupOverdue } from '../model/backup.ts';
import { exportCsv, exportXlsx } from '../model/export.ts';
import type { Markbook } from '../model/markbook.ts';
import { saveBackup } from './backup.ts';
import type { OpenClass } from './open-class.ts';
import { printButtons } from './sheets.ts';

function exportCard({ table, schoolClass, today }: OpenClass): TemplateResult {
  const name = `${schoolClass.name} ${today()}`;
  const asXlsx = async (): Promise<void> => download(`${name}.xlsx`, await exportXlsx(table, t));
  const asCsv = (): void => download(`${name}.csv`, exportCsv(table, t, language));
  return html`<section class="card">
    <h3>${t('export-title')}</h3>
    <p>${t('export-about')}</p>
    <div class="cluster">
      <button class="button" @click=${asXlsx}>${t('export-xlsx')}</button>
      <button class="button" @click=${asCsv}>${t('export-csv')}</button>
    </div>
  </section>`;
}

/** The backup and the blank sheets are there before any class is. */
export const fileCards = (
  markbook: Markbook,
  print: OpenClass['print'],
  openClass?: OpenClass,
): TemplateResult =>
  html`<div class="columns file-cards">
    <oware-backup .markbook=${markbook} .records=${markbook.records}></oware-backup>
    ${printButtons(t, print, openClass)} ${openClass ? exportCard(openClass) : nothing}
  </div>`;

function warningOf({ fault, damagedRows, records }: Markbook): string | undefined {
  if (fault) return t(`record-fault-${fault}`);
  if (damagedRows > 0) return t('record-unreadable', { count: damagedRows });
  return isBackupOverdue(records, Date.now()) ? t('backup-overdue') : undefined;
}

/** Whatever threatens the records, a backup is the remedy. */
export function storageWarning(markbook: Markbook): TemplateResult {
  const warning = warningOf(markbook);
  const save = html`<button class="button" @click=${() => saveBackup(markbook)}>
    ${t('backup-save')}
  </button>`;
  return html`<div class="storage-warning ${markbook.fault ? 'urgent' : ''}" role="alert">
    ${
      warning
        ? html`<div class="note slip">
            <p>${warning}</p>
            ${markbook.records.logs.size > 0 ? save : nothing}
          </div>`
        : nothing
    }
  </div>`;
}
