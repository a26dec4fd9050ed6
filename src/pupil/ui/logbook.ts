import type { Backend } from '../../shared/log/backend.ts';
import type { PupilFact } from '../model/facts.ts';
import { Logbook } from '../model/logbook.ts';
import { pupilDatabase } from './pupil-database.ts';

declare global {
  interface Window {
    /** Set by an earlier script to keep work somewhere other than IndexedDB. */
    owareBackend?: Backend<PupilFact>;
    /** On the window, so that a script which is bundled apart finds the same one. */
    owareLogbook?: Logbook;
  }
}

/** Not crypto.randomUUID, which plain http lacks. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('-');

function open(): Logbook {
  const backend = window.owareBackend ?? pupilDatabase();
  const logbook = new Logbook({ backend, now: Date.now, newId });
  // Another tab, or a page further on in the history, may have added work meanwhile.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void logbook.refresh();
  });
  return logbook;
}

/** The pupils' work on this device. */
export const openLogbook = (): Logbook => (window.owareLogbook ??= open());
