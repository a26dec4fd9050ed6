import { newId } from '../../../shared/ui/new-id.ts';
import { sharedDatabase } from '../../../shared/ui/tabs.ts';
import { Markbook } from '../model/markbook.ts';
import { RECORD_DATABASE } from './record-database.ts';

/**
 * The teacher's records on this device, kept in step with the browser's other tabs. Leaving with
 * changes unsaved gets a warning, unless they are safe elsewhere.
 */
export function openMarkbook(onChange: () => void, isSafeElsewhere?: () => boolean): Markbook {
  const backend = sharedDatabase(RECORD_DATABASE);
  const markbook = new Markbook({ backend, now: Date.now, newId });
  markbook.subscribe(onChange);
  window.addEventListener('beforeunload', (event) => {
    if (!markbook.hasUnsaved || isSafeElsewhere?.()) return;
    event.preventDefault();
    // eslint-disable-next-line tscompat/tscompat -- Before version 119, Chrome heeds only this.
    event.returnValue = true;
  });
  return markbook;
}

/** Asks the browser not to clear the site's storage. Plain http has no way to ask. */
export const askToKeepStorage = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

export const isStorageKept = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
