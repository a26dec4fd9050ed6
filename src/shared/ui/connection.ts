import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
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
const PAUSE_MS = 100;

/** Makes the stores and indexes of one version of a database, from those of the one before. */
export type Upgrade = (
  transaction: IDBPTransaction<unknown, string[], 'versionchange'>,
) => void | Promise<void>;

interface Connecting {
  readonly name: string;
  readonly upgrades: readonly Upgrade[];
  /** Follows the upgrades of a database that did not exist. */
  readonly onMade: Upgrade;
  /** The browser has cleared the database, or a later copy wants to upgrade it. */
  readonly onLost: () => void;
}

type Using = <T>(task: (database: IDBPDatabase) => Promise<T>) => Promise<T>;

function open({ name, upgrades, onMade, onLost }: Connecting): Promise<IDBPDatabase> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('No answer')), PATIENCE_MS);
    openDB(name, upgrades.length, {
      upgrade(_database, from, _to, transaction) {
        // It has answered, and years of rows take a while to index.
        clearTimeout(timer);
        const run = async (): Promise<void> => {
          for (const upgrade of upgrades.slice(from)) await upgrade(transaction);
          if (from === 0) await onMade(transaction);
        };
        transaction.done.catch(reject);
        run().catch((error: unknown) => {
          reject(error);
          if (!transaction.error) transaction.abort();
        });
      },
      // Letting go when asked allows a newer version, in another tab, to upgrade.
      blocking(_from, _to, event) {
        (event.target as IDBDatabase).close();
        onLost();
      },
      terminated: onLost,
    })
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** While it clears a site's storage, Chromium aborts every request to open. */
async function openOnceCleared(connecting: Connecting, waited = 0): Promise<IDBPDatabase> {
  try {
    return await open(connecting);
  } catch (error) {
    if ((error as Error).name !== 'AbortError' || waited >= PATIENCE_MS) throw error;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return openOnceCleared(connecting, waited + PAUSE_MS);
  }
}

/** Runs tasks on an IndexedDB database, opening it as needed. A failure is a StorageFault. */
export function connect(connecting: Connecting): Using {
  let opening: Promise<IDBPDatabase> | undefined;
  const onLost = (): void => {
    opening = undefined;
    connecting.onLost();
  };

  return async (task) => {
    let database;
    try {
      database = await (opening ??= openOnceCleared({ ...connecting, onLost }));
      return await task(database);
    } catch (error) {
      database?.close();
      opening = undefined;
      if (error instanceof StorageFault) throw error;
      throw new StorageFault(FAULTS[(error as Error).name] ?? 'blocked');
    }
  };
}
