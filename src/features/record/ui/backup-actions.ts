import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result } from '../../../shared/result.ts';
import { download } from '../../../shared/ui/download.ts';
import { t } from '../../../shared/ui/words.ts';
import { backupOf, gapsIn, noteBackup } from '../model/backup.ts';
import {
  type Backup,
  HEAD_BYTES,
  readBackup,
  startsAsBackup,
  writeBackup,
} from '../model/backup-file.ts';
import { type Reply, replyToSaving, slip } from '../model/backup-replies.ts';
import { dayOf } from '../model/days.ts';
import { bytesOf } from './file-button.ts';
import type { Filing } from './filing.ts';

/** Its name, too, says if it is not whole. */
export function downloadBackup(backup: Backup, title?: string): Reply {
  const partial = gapsIn(backup).length > 0 && t('backup-name-partial');
  const name = ['oware', title, dayOf(backup.savedAt), partial].filter(Boolean).join('-');
  const file = new Blob([writeBackup(backup)], { type: 'application/json' });
  return replyToSaving(backup, download(`${name}.json`, file));
}

export const saveBackup = (filing: Filing): void =>
  filing.run(async () => {
    const backup = await backupOf(filing, Date.now());
    const reply = downloadBackup(backup);
    await noteBackup(filing.markbook, backup);
    return reply;
  });

async function backupIn(file: File): Promise<Result<Backup, Phrase>> {
  const head = await bytesOf(file.slice(0, HEAD_BYTES));
  const bytes = head && startsAsBackup(head) ? await bytesOf(file) : head;
  return bytes ? readBackup(bytes) : fail(phrase('record-file-unread'));
}

export const openBackup = (
  filing: Filing,
  file: File,
  use: (backup: Backup) => Promise<Reply | undefined>,
): void =>
  filing.run(async () => {
    const backup = await backupIn(file);
    return backup.ok ? use(backup.value) : slip(backup.error);
  });
