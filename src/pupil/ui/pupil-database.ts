import type { IDBPDatabase } from 'idb';
import type { Backend, Settings } from '../../shared/log/backend.ts';
import { connect } from '../../shared/ui/database.ts';
import { FORMAT, type PupilFact } from '../model/facts.ts';

const STORES = ['facts', 'settings'];

function upgrade(database: IDBPDatabase): void {
  database.createObjectStore('facts', { keyPath: 'id' });
  database.createObjectStore('settings');
}

async function read(database: IDBPDatabase): ReturnType<Backend<PupilFact>['read']> {
  const transaction = database.transaction(STORES);
  const settings = transaction.objectStore('settings');
  const [rows, keys, values] = await Promise.all([
    transaction.objectStore('facts').getAll(),
    settings.getAllKeys(),
    settings.getAll(),
    transaction.done,
  ]);
  return { rows, settings: Object.fromEntries(keys.map((key, index) => [key, values[index]])) };
}

async function write(
  database: IDBPDatabase,
  facts: readonly PupilFact[],
  settings: Settings,
): Promise<void> {
  const transaction = database.transaction(STORES, 'readwrite');
  const put = async (store: string, value: unknown, key?: string): Promise<unknown> =>
    transaction.objectStore(store).put(value, key);
  // Committing at once hands the work to the browser, so it survives a reload in the next instant.
  const commit = async (): Promise<void> => transaction.commit();
  await Promise.all([
    ...facts.map((fact) => put('facts', fact)),
    ...Object.entries(settings).map(([key, value]) => put('settings', value, key)),
    commit(),
    transaction.done,
  ]);
}

/** Pupils' work in IndexedDB. Each fact is a row of its own, so tabs cannot undo each other. */
export function pupilDatabase(): Backend<PupilFact> {
  const using = connect('oware-pupils', FORMAT, upgrade);
  return {
    read: () => using(read),
    write: (facts, settings) => using((database) => write(database, facts, settings)),
  };
}
