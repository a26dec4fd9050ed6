import { newId } from '../../../pupil/ui/logbook.ts';
import { Markbook } from '../model/markbook.ts';
import { recordDatabase } from './record-database.ts';

/** The teacher's records on this device, kept in step with the browser's other tabs. */
export function openMarkbook(onChange: () => void): Markbook {
  const tabs = 'BroadcastChannel' in window ? new BroadcastChannel('oware-records') : undefined;
  const shelf = recordDatabase(() => tabs?.postMessage('written'));
  const markbook = new Markbook({ shelf, now: Date.now, newId, onChange });
  const refresh = (): void => {
    if (!document.hidden) void markbook.refresh();
  };

  tabs?.addEventListener('message', refresh);
  document.addEventListener('visibilitychange', refresh);
  window.addEventListener('beforeunload', (event) => {
    if (markbook.hasUnsaved) event.preventDefault();
  });
  void markbook.refresh();
  return markbook;
}

/** Asks the browser not to clear the site's storage. Plain http has no way to ask. */
export const askToKeepStorage = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

export const isStorageKept = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
