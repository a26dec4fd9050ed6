import { Logbook } from '../../../src/pupil/model/logbook.ts';
import { PUPIL_MIGRATIONS } from '../../../src/pupil/model/migrations.ts';
import { migrated } from '../../../src/shared/log/formats.ts';

let made = 0;
export const newId = () => `id-${made++}`;

/** A device's storage in memory. Each call of the result opens a tab on it. */
export function device(first = { rows: [], settings: {} }) {
  const { rows, settings } = migrated(first, 1, PUPIL_MIGRATIONS);
  const held = new Map(rows.map((row) => [row.id, row]));
  const backend = {
    read: async () => ({ rows: [...held.values()], settings: { ...settings } }),
    async write(batches, replaces) {
      for (const { remove = [], put = [], merge = [], settings: changed } of batches) {
        for (const id of remove) held.delete(id);
        const offered = merge.filter((row) => !held.has(row.id) || replaces(row, held.get(row.id)));
        for (const row of [...put, ...offered]) held.set(row.id, row);
        Object.assign(settings, changed);
      }
    },
  };
  return async () => {
    const logbook = new Logbook({ backend, now: () => made++, newId });
    await logbook.ready;
    return logbook;
  };
}
