import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { factSchema } from '../../../pupil/model/facts.ts';
import { PUPIL_MIGRATIONS } from '../../../pupil/model/migrations.ts';
import { faultOf, type Stored, type StoredRow } from '../../../shared/log/backend.ts';
import { latestFormat, migrated, type Migration } from '../../../shared/log/formats.ts';
import { timeSchema } from '../../../shared/log/order.ts';
import { knownOf, MAY_GROW } from '../../../shared/log/unknown.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';
import { erasureOf, rowSchema } from './facts.ts';
import { RECORD_MIGRATIONS } from './migrations.ts';
import { MOST_GROWTH, OverPacked, pack, unpack } from './packing.ts';

const APP = 'oware-lessons';

/** A backup names the site within this many bytes of its start. */
export const HEAD_BYTES = 4096;

const GAPS = ['records', 'pupils', 'damaged'] as const;

/** Records or pupils' work that was out of reach, or rows that were damaged. */
export type Gap = (typeof GAPS)[number];

/** What a backup holds, in today's formats. Rows that only a later copy knows are among them. */
export interface Backup {
  readonly savedAt: number;
  /** Set in the file of one class. */
  readonly classId?: string;
  readonly lacks: readonly Gap[];
  readonly records: readonly StoredRow[];
  readonly pupils: readonly StoredRow[];
}

const firstFileSchema = v.object({
  savedAt: v.unknown(),
  changes: v.array(v.unknown()),
  erasures: v.array(v.object({ classId: v.string(), at: v.number() })),
  pupils: v.object({ format: v.unknown(), facts: v.array(v.unknown()) }),
});

/** Each log is now a list of rows, with a format of its own. */
function twoLogs(file: unknown): unknown {
  const { savedAt, changes, erasures, pupils } = v.parse(firstFileSchema, file);
  return {
    savedAt,
    lacks: [],
    records: { format: 1, rows: [...changes, ...erasures.map(erasureOf)] },
    pupils: { format: pupils.format, rows: pupils.facts },
  };
}

const FILE_MIGRATIONS: readonly Migration<unknown>[] = [twoLogs];

const packedSchema = v.object({
  format: v.unknown(),
  count: v.number(),
  parts: v.array(v.string()),
});

/** A file of format 1 comes to this with its rows in the open. */
const logSchema = v.union([
  packedSchema,
  v.object({ format: v.unknown(), rows: v.array(v.unknown()) }),
]);

type PackedLog = v.InferOutput<typeof packedSchema>;

const fileSchema = v.object({
  savedAt: timeSchema,
  classId: v.optional(v.string()),
  lacks: knownOf(v.picklist(GAPS, MAY_GROW)),
  records: logSchema,
  pupils: logSchema,
});

const packedLog = (rows: readonly unknown[], format: unknown): PackedLog => ({
  format,
  count: rows.length,
  parts: pack(rows),
});

/** Every released copy can read `app` and `format`, and so tell that the file is newer. */
export const writeBackup = ({ records, pupils, ...about }: Backup): string =>
  JSON.stringify({
    app: APP,
    format: latestFormat(FILE_MIGRATIONS),
    ...about,
    records: packedLog(records, latestFormat(RECORD_MIGRATIONS)),
    pupils: packedLog(pupils, latestFormat(PUPIL_MIGRATIONS)),
  });

function rowsOf(
  log: v.InferOutput<typeof logSchema>,
  migrations: readonly Migration[],
  schema: v.GenericSchema,
): readonly StoredRow[] {
  const [rows, count] =
    'rows' in log ? [log.rows, log.rows.length] : [unpack(log.parts), log.count];
  v.assert(v.pipe(v.array(v.looseObject({ id: v.string() })), v.length(count)), rows);
  const later = migrated<Stored>({ rows, settings: {} }, log.format, migrations).rows;
  v.assert(v.array(schema), later);
  return later;
}

function backupIn(bytes: Uint8Array): Backup {
  // Strictly, since in an old encoding the names would be guesses.
  const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  const file = v.parse(
    v.looseObject({ app: v.literal(APP), format: v.unknown() }),
    JSON.parse(text.trim()),
  );
  const { records, pupils, ...about } = v.parse(
    fileSchema,
    migrated<unknown>(file, file.format, FILE_MIGRATIONS),
  );
  return {
    ...about,
    records: rowsOf(records, RECORD_MIGRATIONS, rowSchema).filter(({ type }) => type !== 'summary'),
    pupils: rowsOf(pupils, PUPIL_MIGRATIONS, factSchema),
  };
}

/** Needs only the head, so that a page can refuse a film without reading it. */
export const startsAsBackup = (bytes: Uint8Array): boolean =>
  legacyHookDecode(bytes.subarray(0, HEAD_BYTES)).includes(APP);

/** All or nothing: one part that is damaged refuses the file. */
export function readBackup(bytes: Uint8Array): Result<Backup, Phrase> {
  if (!startsAsBackup(bytes)) return fail(phrase('backup-not-one'));
  try {
    return succeed(backupIn(bytes));
  } catch (error) {
    if (error instanceof OverPacked) {
      return fail(phrase('backup-over-packed', { number: MOST_GROWTH }));
    }
    return fail(phrase(faultOf(error) === 'newer' ? 'backup-newer' : 'backup-damaged'));
  }
}
