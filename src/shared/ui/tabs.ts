import type { Backend } from '../log/backend.ts';
import { database, type DatabaseLayout } from './database.ts';

const SLOW_MS = 500;

/** A database that also tells when another tab, or a later page in the history, may have written. */
export function sharedDatabase(layout: DatabaseLayout): Backend {
  const backend = database(layout);
  const tabs = 'BroadcastChannel' in window ? new BroadcastChannel(layout.name) : undefined;
  return {
    read(wanted) {
      // A page that was left in mid-upgrade holds the database while the browser keeps it for the
      // Back button. Any message makes the browser let that page go.
      const timer = setTimeout(() => tabs?.postMessage('waiting'), SLOW_MS);
      return backend.read(wanted).finally(() => clearTimeout(timer));
    },
    async write(batches, replaces) {
      await backend.write(batches, replaces);
      tabs?.postMessage('written');
    },
    watch(listener) {
      const ifInSight = (): void => void (document.hidden || listener());
      backend.watch?.(listener);
      tabs?.addEventListener('message', ({ data }) => data === 'written' && ifInSight());
      document.addEventListener('visibilitychange', ifInSight);
    },
  };
}
