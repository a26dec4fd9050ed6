import { html, type TemplateResult } from 'lit';
import { phrase } from '../../../shared/messages/phrase.ts';
import { t } from '../../../shared/ui/words.ts';
import { classFileOf } from '../model/backup.ts';
import { good, slip } from '../model/backup-replies.ts';
import type { Summary } from '../model/facts.ts';
import { fitClassName } from '../model/text.ts';
import { downloadBackup, openBackup } from './backup-actions.ts';
import { fileButton } from './file-button.ts';
import type { Filing } from './filing.ts';

/** A page can't tell whether a download was kept, so the class goes only once its file is read. */
export function putAwayCard(filing: Filing, { classId, name }: Summary): TemplateResult {
  const save = (): void =>
    filing.run(async () =>
      downloadBackup(await classFileOf(filing, classId, Date.now()), fitClassName(name)),
    );
  const check = (file: File): void =>
    openBackup(filing, file, async (backup) => {
      if (backup.classId !== classId) return slip(phrase('away-other-file', { name }));
      const { markbook } = filing;
      if (await markbook.putAway(classId, backup.records)) {
        return good(phrase('away-done', { name, file: file.name }));
      }
      return slip(phrase(markbook.isOutOfReach ? 'away-out-of-reach' : 'away-old-file'));
    });
  return html`<details class="card">
    <summary>${t('away-title')}</summary>
    <p>${t('away-about', { name })}</p>
    <div class="cluster">
      <button class="button" @click=${save}>${t('away-save')}</button>
      ${fileButton(t('away-check'), check)}
    </div>
  </details>`;
}
