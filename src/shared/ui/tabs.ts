import type { Backend } from '../log/backend.ts';
import { database, type DatabaseLayout } from './database.ts';

/** A database that also tells when another tab, or a later page in the history, may have written. */
export function sharedDatabase(layout: DatabaseLayout): Backend {
  const backend = database(layout);
  const tabs = 'BroadcastChannel' in window ? new BroadcastChannel(layout.name) : undefined;
  return {
    read: backend.read,
    async write(batches, replaces) {
      await backend.write(batches, replaces);
      tabs?.postMessage('written');
    },
    watch(listener) {
      const ifInSight = (): void => void (document.hidden || listener());
      backend.watch?.(listener);
      tabs?.addEventListener('message', ifInSight);
      document.addEventListener('visibilitychange', ifInSight);
    },
  };
}
