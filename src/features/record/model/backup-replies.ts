import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { gapsIn, namesOf } from './backup.ts';
import type { Backup } from './backup-file.ts';
import type { Restored } from './restore.ts';

/** What the teacher is told after saving or restoring. */
export interface Reply {
  readonly lines: readonly Phrase[];
  readonly tone: 'good' | 'slip';
}

export const good = (...lines: Phrase[]): Reply => ({ lines, tone: 'good' });
export const slip = (...lines: Phrase[]): Reply => ({ lines, tone: 'slip' });

export function replyToSaving(backup: Backup, name: string): Reply {
  const gaps = gapsIn(backup);
  return (gaps.length > 0 ? slip : good)(phrase('backup-saved', { name }), ...gaps);
}

function linesAbout({ classes, sets, pupils }: Restored, which: 'stored' | 'refused'): Phrase[] {
  const [names, count] = [namesOf(classes[which]), classes[which].length];
  return [
    phrase(`backup-${which}-classes`, { count, names }),
    phrase(`backup-${which}-sets`, { count: sets[which].length }),
    phrase(`backup-${which}-pupils`, { count: pupils[which].length }),
  ].filter(({ values }) => values?.count);
}

export function replyToRestoring(backup: Backup, restored: Restored): Reply {
  const [stored, refused] = [linesAbout(restored, 'stored'), linesAbout(restored, 'refused')];
  const gaps = gapsIn(backup);
  if (refused.length > 0) return slip(phrase('backup-not-stored'), ...refused, ...stored, ...gaps);
  const outcome = phrase(stored.length > 0 ? 'backup-restored' : 'backup-nothing-new');
  return (gaps.length > 0 ? slip : good)(outcome, ...stored, ...gaps);
}
