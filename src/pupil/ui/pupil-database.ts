import type { DatabaseLayout } from '../../shared/ui/database.ts';
import { PUPIL_MIGRATIONS } from '../model/migrations.ts';

export const PUPIL_DATABASE: DatabaseLayout = {
  name: 'oware-pupils',
  store: 'facts',
  ownerIndex: 'profile',
  common: ['profile', 'removal'],
  upgrades: [
    ({ db }) => {
      db.createObjectStore('facts', { keyPath: 'id' });
      db.createObjectStore('settings');
    },
    (transaction) => {
      transaction.objectStore('facts').createIndex('profile', 'profile');
      transaction.objectStore('facts').createIndex('type', 'type');
    },
  ],
  migrations: PUPIL_MIGRATIONS,
};
