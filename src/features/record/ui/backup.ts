import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { toggled } from '../../../shared/lists.ts';
import { tickBox } from '../../../shared/ui/fields.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { t } from '../../../shared/ui/words.ts';
import type { Backup } from '../model/backup-file.ts';
import { type Reply, replyToRestoring } from '../model/backup-replies.ts';
import { dayOf } from '../model/days.ts';
import { hasAnythingToSave, type Records } from '../model/records.ts';
import { erasedClassesIn, restore } from '../model/restore.ts';
import { openBackup, saveBackup } from './backup-actions.ts';
import { cancelButton } from './fields.ts';
import { fileButton } from './file-button.ts';
import type { Filing } from './filing.ts';
import { askToKeepStorage, isStorageKept } from './markbook.ts';
import { longDay } from './wording.ts';

/** Saves and restores the backup. */
@customElement('oware-backup')
export class BackupCard extends FocusKeeper {
  @property({ attribute: false }) filing!: Filing;
  /** The markbook's, given apart so that a change in them is noticed. */
  @property({ attribute: false }) records!: Records;

  /** A backup that waits for the teacher to say which erased classes come back. */
  @state() private waiting?: Backup;
  @state() private revived: string[] = [];
  @state() private isKept = false;

  override connectedCallback(): void {
    super.connectedCallback();
    void isStorageKept().then((isKept) => (this.isKept = isKept));
  }

  protected override render(): TemplateResult {
    return html`<section class="card">
      <h3>${t('backup-title')}</h3>
      ${this.waiting ? this.questionTemplate(this.waiting) : this.buttonsTemplate()}
    </section>`;
  }

  private buttonsTemplate(): TemplateResult {
    const { filing } = this;
    const { settings } = this.records;
    const isWorthSaving = hasAnythingToSave(this.records);
    const last = settings.backedUpAt
      ? t('backup-last', { day: longDay(dayOf(settings.backedUpAt)) })
      : t('backup-never');
    const open = (file: File): void => openBackup(filing, file, (backup) => this.ask(backup));
    return html`<p>${t('backup-about')}</p>
      <div class="cluster" tabindex="-1" data-focus-fallback>
        <button class="button ${isWorthSaving ? 'primary' : ''}" @click=${() => saveBackup(filing)}>
          ${t('backup-save')}
        </button>
        ${fileButton(t('backup-restore'), open)}
      </div>
      ${
        isWorthSaving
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
        <button class="button primary" @click=${() => this.filing.run(() => this.restore(backup))}>
          ${t('backup-go-on')}
        </button>
        ${cancelButton(() => (this.waiting = undefined))}
      </div>`;
  }

  private async ask(backup: Backup): Promise<Reply | undefined> {
    this.revived = [];
    if (erasedClassesIn(backup, this.records).length === 0) return this.restore(backup);
    this.waiting = backup;
    return undefined;
  }

  private async restore(backup: Backup): Promise<Reply> {
    this.waiting = undefined;
    const restored = await restore(this.filing, backup, this.revived);
    void askToKeepStorage();
    return replyToRestoring(backup, restored);
  }
}
