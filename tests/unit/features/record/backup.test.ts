import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import {
  erasedClassesIn,
  isBackupOverdue,
  restoring,
} from '../../../../src/features/record/model/backup.ts';
import {
  faultInBackupSize,
  readBackup,
  writeBackup,
} from '../../../../src/features/record/model/backup-file.ts';
import { recordsFrom } from '../../../../src/features/record/model/records.ts';
import {
  bytesOf,
  classOf,
  DAY_MS,
  marked,
  newDevice,
  newTab,
  NOON,
  tableFrom,
  withChange,
} from './school.ts';

const fixture = (format) => readFileSync(`tests/fixtures/records-format-${format}.json`, 'utf8');
const [FORMAT_1, FORMAT_2] = [fixture(1), fixture(2)];

afterEach(() => vi.unstubAllGlobals());

async function holding(changes) {
  newDevice();
  const markbook = await newTab();
  await markbook.commit({ put: changes });
  return markbook;
}

const backupOf = async (markbook) => {
  const { rows: records } = await markbook.everything();
  return readBackup(bytesOf(writeBackup({ savedAt: NOON, records, pupils: [] }))).value;
};

async function restored(markbook, backup, revived = []) {
  await markbook.commit(restoring(backup, markbook.records, revived));
  return (await newTab()).records;
}

test.each([1, 2])('a backup of format %i can always be read', async (format) => {
  const backup = readBackup(bytesOf(`\ufeff${fixture(format)}`)).value;
  const { logs, erasures } = await restored(await holding([]), backup);
  const marks = tableFrom(logs.get('k1')).map(({ pupil, cells }) => [
    pupil.name,
    ...cells.flatMap(({ skill, shown, note }) =>
      shown ? [skill, shown.mark, shown.day, note] : [],
    ),
  ]);
  expect(marks).toEqual([
    ['Adwoa', 'counting', 'alone', '2026-03-09', 'Counts in twos'],
    ['Gergő', 'counting', 'not-yet', '2026-03-10', '', 'adding', 'helped', '2026-02-27', ''],
  ]);
  expect([...erasures.keys()]).toEqual(['k0']);
  expect(backup.pupils).toMatchObject([{ picture: 'fish' }]);
});

test("today's backup has a fixture, and tells a released copy that it is newer", () => {
  const { app, format } = JSON.parse(writeBackup({ savedAt: NOON, records: [], pupils: [] }));
  expect(JSON.parse(fixture(format))).toMatchObject({ app, format });
  expect([app, format > 1]).toEqual(['oware-lessons', true]);
});

test('what a later copy put in a backup goes through this one unchanged', async () => {
  const backup = readBackup(bytesOf(FORMAT_2.replaceAll('"adding"', '"juggling"'))).value;
  const markbook = await holding([]);
  await restored(markbook, backup);
  expect((await backupOf(markbook)).records).toEqual(backup.records);
});

test('restoring keeps what is here, adds what is not, and the second time adds nothing', async () => {
  const start = classOf(['Ama', 'Kofi']);
  const there = withChange(start, [marked('Kofi', 'counting', 'helped')]);
  const backup = await backupOf(await holding([...there, ...classOf(['Esi'], '3a')]));
  const here = await holding(withChange(start, [marked('Ama', 'counting', 'alone')]));
  const merged = await restored(here, backup);
  expect([...merged.logs.keys()].sort()).toEqual(['2b', '3a']);
  const marks = tableFrom(merged.logs.get('2b')).map(({ cells }) => cells[0].shown.mark);
  expect(marks).toEqual(['alone', 'helped']);
  expect(await restored(here, backup)).toEqual(merged);
});

test('an erased class comes back only if the teacher says so', async () => {
  const markbook = await holding(classOf(['Ama']));
  const [{ logs }, backup] = [markbook.records, await backupOf(markbook)];
  await markbook.erase('2b');
  expect(erasedClassesIn(backup, markbook.records)).toEqual([{ classId: '2b', name: '2B' }]);
  expect((await restored(markbook, backup)).logs.size).toBe(0);
  expect((await restored(markbook, backup, ['2b'])).logs).toEqual(logs);
});

test('an erasure in a backup names nobody, is remembered, and erases nothing here', async () => {
  const log = classOf(['Ama']);
  const there = await holding(log);
  const earlier = await backupOf(there);
  await there.erase('2b');
  const later = await backupOf(there);
  expect(JSON.stringify(later)).not.toMatch(/Ama|2B/);
  expect((await restored(await holding(log), later)).logs.get('2b')).toEqual(log);
  expect(erasedClassesIn(earlier, await restored(await holding([]), later))).toHaveLength(1);
});

test.each([
  ['backup-damaged', FORMAT_1.slice(0, 900)],
  ['backup-damaged', FORMAT_1.replace('"helped"', '"splendid"')],
  ['backup-damaged', FORMAT_1.replace('2026-02-27', '2026-02-31')],
  ['backup-damaged', FORMAT_1.replace('"fish"', '7')],
  ['backup-newer', FORMAT_1.replace('"format":1', '"format":99')],
  ['backup-newer', FORMAT_1.replace('"pupils":{"format":1', '"pupils":{"format":99')],
  ['backup-not-one', 'Name\nAma'],
])('a file is refused whole: %s', (id, text) => {
  expect(readBackup(bytesOf(text)).error.id).toBe(id);
});

test('a backup may be 50 MB and no more', () => {
  expect(faultInBackupSize(50 * 1024 * 1024)).toBeUndefined();
  expect(faultInBackupSize(50 * 1024 * 1024 + 1).id).toBe('backup-too-large');
});

test('a backup is overdue five days after a change that none holds', () => {
  const log = classOf(['Ama']);
  const records = recordsFrom(log);
  expect(isBackupOverdue(records, NOON + 4 * DAY_MS)).toBe(false);
  expect(isBackupOverdue(records, NOON + 6 * DAY_MS)).toBe(true);
  const saved = recordsFrom(log, { backedUpAt: NOON + DAY_MS });
  expect(isBackupOverdue(saved, NOON + 90 * DAY_MS)).toBe(false);
});
