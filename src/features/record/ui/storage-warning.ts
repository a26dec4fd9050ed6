import { html, nothing, type TemplateResult } from 'lit';
import { lostWorkIn } from '../../../pupil/model/lost-work.ts';
import { t } from '../../../shared/ui/words.ts';
import { type Books, namesOf } from '../model/backup.ts';
import type { Markbook } from '../model/markbook.ts';
import { hasAnythingToSave } from '../model/records.ts';
import { isBackupOverdue } from '../model/summary.ts';
import { saveBackup } from './backup-actions.ts';
import type { Filing } from './filing.ts';
import { hashFor } from './route.ts';

function warningOf({ fault, damagedRows, records }: Markbook): string | undefined {
  if (fault) return t(`record-fault-${fault}`);
  if (damagedRows > 0) return t('record-unreadable', { count: damagedRows });
  return isBackupOverdue(records, Date.now()) ? t('backup-overdue') : undefined;
}

/** Whatever threatens the records, a backup is the remedy. */
function threatNote(filing: Filing): TemplateResult | undefined {
  const warning = warningOf(filing.markbook);
  if (!warning) return undefined;
  const save = html`<button class="button" @click=${() => saveBackup(filing)}>
    ${t('backup-save')}
  </button>`;
  return html`<div class="note slip">
    <p>${warning}</p>
    ${hasAnythingToSave(filing.markbook.records) ? save : nothing}
  </div>`;
}

function letGo({ markbook, logbook }: Books): void {
  markbook.wasCleared = false;
  void markbook.forgetLosses();
  void logbook.commit({ settings: { lostWork: [] } });
}

/** What is lost stays on the screen, even after a reload, until it is restored or let go. */
function clearingNote(books: Books): TemplateResult | undefined {
  const { wasCleared, fault, records } = books.markbook;
  const { losses, classes } = records;
  const lostWork = lostWorkIn(books.logbook.settings).length;
  const isLost = losses.length + lostWork > 0;
  if (!wasCleared && !isLost) return undefined;
  const lines = [
    t('cleared-notice'),
    wasCleared &&
      !fault &&
      classes.size > 0 &&
      t('cleared-kept', { names: namesOf([...classes.values()]) }),
    losses.length > 0 && t('cleared-classes', { names: namesOf(losses) }),
    lostWork > 0 && t('cleared-work', { count: lostWork }),
  ];
  return html`<div class="note slip">
    ${lines.filter(Boolean).map((line) => html`<p>${line}</p>`)}
    <div class="cluster">
      <a class="button" href=${hashFor('files')}>${t('cleared-backups')}</a>
      <button class="button quiet" @click=${() => letGo(books)}>
        ${t(isLost ? 'cleared-let-go' : 'record-done')}
      </button>
    </div>
  </div>`;
}

export const storageWarning = (filing: Filing): TemplateResult =>
  html`<div class="storage-warning ${filing.markbook.fault ? 'urgent' : ''}" role="alert">
      ${threatNote(filing)}
    </div>
    <div class="storage-warning" aria-live="assertive">${clearingNote(filing)}</div>`;
