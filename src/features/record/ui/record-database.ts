import type { DatabaseLayout } from '../../../shared/ui/database.ts';
import { type Erasure, erasureOf } from '../model/facts.ts';
import { RECORD_MIGRATIONS } from '../model/migrations.ts';

export const RECORD_DATABASE: DatabaseLayout = {
  name: 'oware-records',
  store: 'changes',
  ownerIndex: 'class',
  common: ['summary', 'erasure', 'loss', 'set'],
  upgrades: [
    ({ db }) => {
      db.createObjectStore('changes', { keyPath: 'id' }).createIndex('class', 'classId');
      db.createObjectStore('erasures', { keyPath: 'classId' });
      db.createObjectStore('settings');
    },
    async (transaction) => {
      const rows = transaction.objectStore('changes');
      rows.createIndex('type', 'type');
      const erasures: Erasure[] = await transaction.objectStore('erasures').getAll();
      await Promise.all(erasures.map((erasure) => rows.put(erasureOf(erasure))));
      transaction.db.deleteObjectStore('erasures');
    },
  ],
  migrations: RECORD_MIGRATIONS,
};
