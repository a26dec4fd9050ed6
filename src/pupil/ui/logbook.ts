import type { Backend } from '../../shared/log/backend.ts';
import { newId } from '../../shared/ui/new-id.ts';
import { sharedDatabase } from '../../shared/ui/tabs.ts';
import { Logbook } from '../model/logbook.ts';
import { PUPIL_DATABASE } from './pupil-database.ts';

declare global {
  interface Window {
    /** Set by an earlier script to keep work somewhere other than IndexedDB. */
    owareBackend?: Backend;
    /** On the window, so that a script which is bundled apart finds the same one. */
    owareLogbook?: Logbook;
  }
}

/** The pupils' work on this device. */
export const openLogbook = (): Logbook =>
  (window.owareLogbook ??= new Logbook({
    backend: window.owareBackend ?? sharedDatabase(PUPIL_DATABASE),
    now: Date.now,
    newId,
  }));
