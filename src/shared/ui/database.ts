import { type IDBPDatabase, openDB } from 'idb';
import { type Fault, StorageFault } from '../log/backend.ts';

const FAULTS: Record<string, Fault> = {
  QuotaExceededError: 'full',
  VersionError: 'newer',
  NotFoundError: 'damaged',
  NotReadableError: 'damaged',
  DataError: 'damaged',
};

/** Some browsers never answer a request to open, and a page must not wait for ever. */
const PATIENCE_MS = 10_000;

const inTime = <T>(task: Promise<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('No answer')), PATIENCE_MS);
    task.then(resolve, reject).finally(() => clearTimeout(timer));
  });

type Using = <T>(task: (database: IDBPDatabase) => Promise<T>) => Promise<T>;

/** Runs tasks on an IndexedDB database, opening it as needed. A failure is a StorageFault. */
export function connect(
  name: string,
  version: number,
  upgrade: (database: IDBPDatabase) => void,
): Using {
  let database: IDBPDatabase | undefined;

  function disconnect(): void {
    database?.close();
    database = undefined;
  }

  return async (task) => {
    try {
      // Letting go when asked allows a newer version, in another tab, to upgrade.
      database ??= await inTime(
        openDB(name, version, {
          upgrade,
          blocking: (_from, _to, event) => {
            (event.target as IDBDatabase).close();
            disconnect();
          },
          terminated: disconnect,
        }),
      );
      return await task(database);
    } catch (error) {
      disconnect();
      throw new StorageFault(FAULTS[(error as Error).name] ?? 'blocked');
    }
  };
}
