import * as v from 'valibot';
import { factSchema } from '../../../pupil/model/facts.ts';
import { PUPIL_MIGRATIONS } from '../../../pupil/model/migrations.ts';
import { faultOf, type Stored, type StoredRow } from '../../../shared/log/backend.ts';
import { latestFormat, migrated, type Migration } from '../../../shared/log/formats.ts';
import { timeSchema } from '../../../shared/log/order.ts';
import { LANGUAGES } from '../../../shared/messages/languages.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';
import { decode } from './class-list/encoding.ts';
import { MEGABYTE } from './class-list/faults.ts';
import { erasureOf, rowSchema } from './facts.ts';
import { RECORD_MIGRATIONS } from './migrations.ts';

const APP = 'oware-lessons';
const MOST_MEGABYTES = 50;

/** What a backup holds, in today's formats. Rows that only a later copy knows are among them. */
export interface Backup {
  readonly savedAt: number;
  readonly records: readonly StoredRow[];
  readonly pupils: readonly StoredRow[];
}

const firstFileSchema = v.object({
  savedAt: v.unknown(),
  changes: v.array(v.unknown()),
  erasures: v.array(v.object({ classId: v.string(), at: v.number() })),
  pupils: v.object({ format: v.unknown(), facts: v.unknown() }),
});

/** Each log is now a list of rows, with a format of its own. */
function twoLogs(file: unknown): unknown {
  const { savedAt, changes, erasures, pupils } = v.parse(firstFileSchema, file);
  return {
    savedAt,
    records: { format: 1, rows: [...changes, ...erasures.map(erasureOf)] },
    pupils: { format: pupils.format, rows: pupils.facts },
  };
}

const FILE_MIGRATIONS: readonly Migration<unknown>[] = [twoLogs];

const logSchema = v.object({
  format: v.unknown(),
  rows: v.array(v.looseObject({ id: v.string() })),
});

const fileSchema = v.object({ savedAt: timeSchema, records: logSchema, pupils: logSchema });

/** Every released copy can read `app` and `format`, and so tell that the file is newer. */
export const writeBackup = ({ savedAt, records, pupils }: Backup): string =>
  JSON.stringify({
    app: APP,
    format: latestFormat(FILE_MIGRATIONS),
    savedAt,
    records: { format: latestFormat(RECORD_MIGRATIONS), rows: records },
    pupils: { format: latestFormat(PUPIL_MIGRATIONS), rows: pupils },
  });

/** Takes the size alone, so that a page can refuse a file without reading it. */
export const faultInBackupSize = (size: number): Phrase | undefined =>
  size > MOST_MEGABYTES * MEGABYTE
    ? phrase('backup-too-large', { number: MOST_MEGABYTES })
    : undefined;

function rowsOf(
  { format, rows }: v.InferOutput<typeof logSchema>,
  migrations: readonly Migration[],
  schema: v.GenericSchema,
): readonly StoredRow[] {
  const later = migrated<Stored>({ rows, settings: {} }, format, migrations).rows;
  v.assert(v.array(schema), later);
  return later;
}

function backupIn(text: string): Backup {
  const file = v.parse(
    v.looseObject({ app: v.literal(APP), format: v.unknown() }),
    JSON.parse(text),
  );
  const { savedAt, records, pupils } = v.parse(
    fileSchema,
    migrated<unknown>(file, file.format, FILE_MIGRATIONS),
  );
  return {
    savedAt,
    records: rowsOf(records, RECORD_MIGRATIONS, rowSchema),
    pupils: rowsOf(pupils, PUPIL_MIGRATIONS, factSchema),
  };
}

/** All or nothing: one part that is damaged refuses the file. */
export function readBackup(bytes: Uint8Array): Result<Backup, Phrase> {
  const tooLarge = faultInBackupSize(bytes.length);
  if (tooLarge) return fail(tooLarge);
  const { text, guessed } = decode(bytes, LANGUAGES[0]);
  if (!text.includes(APP)) return fail(phrase('backup-not-one'));
  // We write UTF-8. In any other encoding the names would be guesses.
  if (guessed) return fail(phrase('backup-damaged'));
  try {
    return succeed(backupIn(text.trim()));
  } catch (error) {
    return fail(phrase(faultOf(error) === 'newer' ? 'backup-newer' : 'backup-damaged'));
  }
}
