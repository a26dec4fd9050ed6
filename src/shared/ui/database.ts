import type { IDBPDatabase, IDBPTransaction } from 'idb';
import type { Backend, Batch, Replaces, Settings, StoredRow, Wanted } from '../log/backend.ts';
import { latestFormat, migrated, type Migration } from '../log/formats.ts';
import { connect, type Upgrade } from './connection.ts';
import { newId } from './new-id.ts';

/** One log's database. Its version counts the `upgrades`, and its data's format the `migrations`. */
export interface DatabaseLayout {
  readonly name: string;
  /** Holds the rows, and has the indexes `type` and `ownerIndex`. */
  readonly store: string;
  readonly ownerIndex: string;
  /** The types of row that are read whoever's rows are wanted. */
  readonly common: readonly string[];
  readonly upgrades: readonly Upgrade[];
  readonly migrations: readonly Migration[];
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;

/** The store of settings also holds the data's `format` and the database's `life`. */
async function settingsIn(transaction: Transaction<'readonly' | 'readwrite'>): Promise<Settings> {
  const store = transaction.objectStore('settings');
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

/** Runs a task in one transaction. */
async function writing(
  database: IDBPDatabase,
  { store }: DatabaseLayout,
  task: (transaction: Transaction<'readwrite'>) => Promise<void>,
): Promise<void> {
  const transaction = database.transaction([store, 'settings'], 'readwrite');
  await Promise.all([task(transaction), transaction.done]).catch((error: unknown) => {
    try {
      // A request that throws, unlike one that fails, would let the others through.
      transaction.abort();
    } catch {
      // It is over already.
    }
    throw error;
  });
}

/** Brings the data up to date, unless another tab has just done so. */
async function migrate(
  transaction: Transaction<'readwrite'>,
  layout: DatabaseLayout,
): Promise<void> {
  const [store, values] = [
    transaction.objectStore(layout.store),
    transaction.objectStore('settings'),
  ];
  const { format = 1, life = newId(), ...settings } = await settingsIn(transaction);
  const rows: StoredRow[] = await store.getAll();
  const later = migrated({ rows, settings }, format, layout.migrations);

  const [before, kept] = [new Set(rows), new Set(later.rows.map(({ id }) => id))];
  const stamped = { ...later.settings, format: latestFormat(layout.migrations), life };
  await Promise.all([
    ...rows.filter(({ id }) => !kept.has(id)).map(async ({ id }) => store.delete(id)),
    ...later.rows.filter((row) => !before.has(row)).map(async (row) => store.put(row)),
    values.clear(),
    ...Object.entries(stamped).map(async ([key, value]) => values.put(value, key)),
  ]);
}

function rowsIn(
  transaction: Transaction<'readonly'>,
  { store: name, ownerIndex, common }: DatabaseLayout,
  owners?: readonly string[],
): Promise<StoredRow[]>[] {
  const store = transaction.objectStore(name);
  if (!owners) return [store.getAll()];
  return [
    ...common.map((type) => store.index('type').getAll(type)),
    ...owners.map((owner) => store.index(ownerIndex).getAll(owner)),
  ];
}

async function read(
  database: IDBPDatabase,
  layout: DatabaseLayout,
  wanted: Wanted,
): ReturnType<Backend['read']> {
  const transaction = database.transaction([layout.store, 'settings']);
  // A request that fails says so itself.
  transaction.done.catch(() => undefined);
  const { format, life, ...settings } = await settingsIn(transaction);
  if (format !== latestFormat(layout.migrations)) {
    await writing(database, layout, (migrating) => migrate(migrating, layout));
    return read(database, layout, wanted);
  }
  const rows = await Promise.all(rowsIn(transaction, layout, wanted(settings)));
  return { rows: rows.flat(), settings, life: String(life) };
}

async function write(
  transaction: Transaction<'readwrite'>,
  { store: name }: DatabaseLayout,
  batches: readonly Batch[],
  replaces: Replaces,
): Promise<void> {
  const [store, values] = [transaction.objectStore(name), transaction.objectStore('settings')];
  const offer = async (row: StoredRow): Promise<void> => {
    const held: StoredRow | undefined = await store.get(row.id);
    if (!held || replaces(row, held)) await store.put(row);
  };
  const requests: Promise<unknown>[] = [];
  for (const { remove = [], put = [], merge = [], settings = {} } of batches) {
    requests.push(
      Promise.all([
        ...remove.map(async (id) => store.delete(id)),
        ...put.map(async (row) => store.put(row)),
        ...merge.map(offer),
        ...Object.entries(settings).map(async ([key, value]) => values.put(value, key)),
      ]),
    );
    if (merge.length > 0) await Promise.all(requests);
  }
  // Committing at once hands the work to the browser, so it survives a reload in the next instant.
  const commit = async (): Promise<void> => transaction.commit();
  await Promise.all([...requests, commit()]);
}

/** A log in IndexedDB. Each row is stored apart, so tabs cannot undo each other's work. */
export function database(layout: DatabaseLayout): Backend {
  let onLost = (): void => {};
  const using = connect({
    ...layout,
    async onMade(transaction) {
      const values = transaction.objectStore('settings');
      await Promise.all([
        values.put(latestFormat(layout.migrations), 'format'),
        values.put(newId(), 'life'),
      ]);
    },
    onLost: () => onLost(),
  });
  return {
    read: (wanted) => using((open) => read(open, layout, wanted)),
    write: (batches, replaces) =>
      using((open) =>
        writing(open, layout, (transaction) => write(transaction, layout, batches, replaces)),
      ),
    watch: (listener) => (onLost = listener),
  };
}
