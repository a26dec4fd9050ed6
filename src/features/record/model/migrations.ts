import * as v from 'valibot';
import type { Stored } from '../../../shared/log/backend.ts';
import type { Migration } from '../../../shared/log/formats.ts';
import { rowSchema } from './facts.ts';
import { recordsFrom } from './records.ts';
import { freshSummaries, lastOrderOf } from './summary.ts';

/** Each class gets a summary, and what a backup holds is known by order and no longer by date. */
function summarised({ rows, settings }: Stored): Stored {
  const known = rows.flatMap((row) => v.parse(v.fallback(rowSchema, undefined), row) ?? []);
  const records = recordsFrom(known, settings);
  const { backedUpAt = -1 } = records.settings;
  const backedUpTo = Object.fromEntries(
    [...records.logs].flatMap(([classId, log]) => {
      const saved = log.filter(({ at }) => at <= backedUpAt);
      return saved.length > 0 ? [[classId, lastOrderOf(saved)]] : [];
    }),
  );
  return {
    rows: [...rows, ...freshSummaries({ ...records, settings: { backedUpTo } })],
    settings: { ...settings, backedUpTo },
  };
}

/** From each format of a teacher's records to the next. See "Changing a format" in docs/storage.md. */
export const RECORD_MIGRATIONS: readonly Migration[] = [summarised];
