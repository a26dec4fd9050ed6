import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { connect } from '../../../shared/ui/database.ts';
import { FORMAT } from '../model/facts.ts';
import type { Shelf } from '../model/markbook.ts';
import type { Batch } from '../model/records.ts';

const NAME = 'oware-records';
const STORES = ['changes', 'erasures', 'settings'];

type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

function upgrade(database: IDBPDatabase): void {
  database.createObjectStore('changes', { keyPath: 'id' }).createIndex('class', 'classId');
  database.createObjectStore('erasures', { keyPath: 'classId' });
  database.createObjectStore('settings');
}

async function read(database: IDBPDatabase): ReturnType<Shelf['read']> {
  const transaction = database.transaction(STORES);
  const [changes, erasures, classId, backedUpAt] = await Promise.all([
    transaction.objectStore('changes').getAll(),
    transaction.objectStore('erasures').getAll(),
    transaction.objectStore('settings').get('classId'),
    transaction.objectStore('settings').get('backedUpAt'),
    transaction.done,
  ]);
  return { changes, erasures, settings: { classId, backedUpAt } };
}

async function writeBatch(transaction: Writing, batch: Batch): Promise<void> {
  const changes = transaction.objectStore('changes');
  const erasures = transaction.objectStore('erasures');
  for (const classId of batch.revived ?? []) await erasures.delete(classId);
  for (const erasure of batch.erasures ?? []) {
    const ids = await changes.index('class').getAllKeys(erasure.classId);
    await Promise.all([erasures.put(erasure), ...ids.map((id) => changes.delete(id))]);
  }
  // Another tab may have erased the class a moment ago.
  const erased = new Set(await erasures.getAllKeys());
  const fresh = new Map(batch.changes?.map((change) => [change.id, change]));
  await Promise.all(
    [...fresh.values()]
      .filter(({ classId }) => !erased.has(classId))
      .map(async (change) => (await changes.count(change.id)) || changes.add(change)),
  );
  for (const [key, value] of Object.entries(batch.settings ?? {})) {
    await transaction.objectStore('settings').put(value, key);
  }
}

async function write(database: IDBPDatabase, batches: readonly Batch[]): Promise<void> {
  const transaction = database.transaction(STORES, 'readwrite');
  const writeAll = async (): Promise<void> => {
    for (const batch of batches) await writeBatch(transaction, batch);
  };
  await Promise.all([transaction.done, writeAll()]);
}

/** A teacher's records in IndexedDB. Each change is a row of its own, so tabs lose nothing. */
export function recordDatabase(onWritten: () => void): Shelf {
  const using = connect(NAME, FORMAT, upgrade);
  return {
    read: () => using(read),
    write: (batches) => using((database) => write(database, batches)).then(onWritten),
  };
}
