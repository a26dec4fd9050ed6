import type { Logbook } from '../../../pupil/model/logbook.ts';
import type { Match } from './match.ts';
import { formatMatch, parseMatch } from './notation.ts';

export interface SavedMatch {
  readonly match?: Match;
  /** True if the last game saved could not be read. */
  readonly unreadable: boolean;
  save(match: Match): void;
  /** The game that another tab has saved since this one last looked, if any. */
  fromElsewhere(): Match | undefined;
}

/** A saved game that can't be read is never overwritten: later games take the next slot. */
export function openSavedMatch(logbook: Pick<Logbook, 'setting' | 'set'>, slot = 1): SavedMatch {
  const key = slot === 1 ? 'game' : `game-${slot}`;
  let text = logbook.setting(key);
  const read = text === undefined ? undefined : parseMatch(text);
  if (read && !read.ok) return openSavedMatch(logbook, slot + 1);
  return {
    match: read?.value,
    unreadable: slot > 1 && !read,
    save: (match) => void logbook.set(key, (text = formatMatch(match))),
    fromElsewhere() {
      if (logbook.setting(key) === text) return undefined;
      text = logbook.setting(key);
      const later = parseMatch(text ?? '');
      return later.ok ? later.value : undefined;
    },
  };
}
