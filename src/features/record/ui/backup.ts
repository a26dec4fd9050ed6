import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { openLogbook } from '../../../pupil/ui/logbook.ts';
import { toggled } from '../../../shared/lists.ts';
import { download } from '../../../shared/ui/download.ts';
import { tickBox } from '../../../shared/ui/fields.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { t } from '../../../shared/ui/words.ts';
import { erasedClassesIn, restoring } from '../model/backup.ts';
import { type Backup, faultInBackupSize, readBackup, writeBackup } from '../model/backup-file.ts';
import { dayOf } from '../model/days.ts';
import type { Markbook } from '../model/markbook.ts';
import type { Records } from '../model/records.ts';
import { bytesOf, fileButton } from './file-button.ts';
import { askToKeepStorage, isStorageKept } from './markbook.ts';
import { longDay } from './wording.ts';

export async function saveBackup(markbook: Markbook): Promise<void> {
  const [records, pupils] = await Promise.all([markbook.everything(), openLogbook().everything()]);
  const now = Date.now();
  const text = writeBackup({ savedAt: now, records: records.rows, pupils: pupils.rows });
  download(`oware-${dayOf(now)}.json`, new Blob([text], { type: 'application/json' }));
  await markbook.commit({ settings: { backedUpAt: now } });
}

/** Saves and restores the backup. */
@customElement('oware-backup')
export class BackupCard extends FocusKeeper {
  @property({ attribute: false }) markbook!: Markbook;
  /** The markbook's, given apart so that a change in them is noticed. */
  @property({ attribute: false }) records!: Records;

  @state() private reply?: { text: string; tone: 'good' | 'slip' };
  /** A backup that waits for the teacher to say which erased classes come back. */
  @state() private waiting?: Backup;
  @state() private revived: string[] = [];
  @state() private isKept = false;

  override connectedCallback(): void {
    super.connectedCallback();
    void isStorageKept().then((isKept) => (this.isKept = isKept));
  }

  protected override render(): TemplateResult {
    const { reply } = this;
    return html`<section class="card">
      <h3>${t('backup-title')}</h3>
      ${this.waiting ? this.questionTemplate(this.waiting) : this.buttonsTemplate()}
      <div role="status">
        ${reply ? html`<p class="note ${reply.tone}">${reply.text}</p>` : nothing}
      </div>
    </section>`;
  }

  private buttonsTemplate(): TemplateResult {
    const { logs, settings } = this.records;
    const last = settings.backedUpAt
      ? t('backup-last', { day: longDay(dayOf(settings.backedUpAt)) })
      : t('backup-never');
    const save = (): Promise<void> => saveBackup(this.markbook);
    return html`<p>${t('backup-about')}</p>
      <div class="cluster" tabindex="-1" data-focus-fallback>
        <button class="button ${logs.size > 0 ? 'primary' : ''}" @click=${save}>
          ${t('backup-save')}
        </button>
        ${fileButton(t('backup-restore'), (file) => void this.open(file))}
      </div>
      ${
        logs.size > 0
          ? html`<p class="muted">${last} ${t(this.isKept ? 'backup-kept' : 'backup-not-kept')}</p>`
          : nothing
      }`;
  }

  private questionTemplate(backup: Backup): TemplateResult {
    return html`<fieldset tabindex="-1" data-focus-fallback>
        <legend>${t('backup-erased')}</legend>
        ${erasedClassesIn(backup, this.records).map(({ classId, name }) =>
          tickBox(name, this.revived.includes(classId), () => {
            this.revived = toggled(this.revived, classId);
          }),
        )}
      </fieldset>
      <div class="cluster">
        <button class="button primary" @click=${() => this.restore(backup)}>
          ${t('backup-go-on')}
        </button>
        <button class="button quiet" @click=${() => (this.waiting = undefined)}>
          ${t('record-cancel')}
        </button>
      </div>`;
  }

  private async open(file: File): Promise<void> {
    const refuse = (text: string): void => void (this.reply = { text, tone: 'slip' });
    const tooLarge = faultInBackupSize(file.size);
    if (tooLarge) return refuse(t(tooLarge));
    const bytes = await bytesOf(file);
    if (!bytes) return refuse(t('record-file-unread'));
    const backup = readBackup(bytes);
    if (!backup.ok) return refuse(t(backup.error));

    this.reply = undefined;
    this.revived = [];
    if (erasedClassesIn(backup.value, this.records).length > 0) this.waiting = backup.value;
    else await this.restore(backup.value);
  }

  private async restore(backup: Backup): Promise<void> {
    const { markbook } = this;
    const logbook = openLogbook();
    const size = async (): Promise<number> =>
      (await markbook.everything()).rows.length + (await logbook.everything()).rows.length;
    const before = await size();
    this.waiting = undefined;
    await Promise.all([
      markbook.commit(restoring(backup, markbook.records, this.revived)),
      logbook.commit({ merge: backup.pupils }),
    ]);
    const isStored = !markbook.fault && !(logbook.fault && backup.pupils.length > 0);
    const outcome =
      (await size()) + this.revived.length > before ? 'backup-restored' : 'backup-nothing-new';
    this.reply = {
      text: t(isStored ? outcome : 'backup-not-stored'),
      tone: isStored ? 'good' : 'slip',
    };
    void askToKeepStorage();
  }
}
