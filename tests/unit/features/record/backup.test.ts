import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  erasedClassesIn,
  faultInBackupSize,
  isBackupOverdue,
  readBackup,
  restoring,
  writeBackup,
} from '../../../../src/features/record/model/backup.ts';
import { applyBatch, NO_RECORDS } from '../../../../src/features/record/model/records.ts';
import { bytesOf, classOf, DAY_MS, marked, NOON, tableFrom, withChange } from './school.ts';

const FORMAT_1 = readFileSync('tests/fixtures/records-format-1.json', 'utf8');

const holding = (changes) => applyBatch(NO_RECORDS, { changes });
const backupOf = (records) => readBackup(bytesOf(writeBackup(records, [], NOON))).value;
const restored = (records, backup, revived = []) =>
  applyBatch(records, restoring(backup, records, revived));
const erased = (records) => applyBatch(records, { erasures: [{ classId: '2b', at: NOON }] });

test('a backup of format 1 can always be read', () => {
  const backup = readBackup(bytesOf(`\ufeff${FORMAT_1}`)).value;
  const marks = tableFrom(restored(NO_RECORDS, backup).logs.get('k1')).map(({ pupil, cells }) => [
    pupil.name,
    ...cells.flatMap(({ skill, shown, note }) =>
      shown ? [skill, shown.mark, shown.day, note] : [],
    ),
  ]);
  expect(marks).toEqual([
    ['Adwoa', 'counting', 'alone', '2026-03-09', 'Counts in twos'],
    ['Gergő', 'counting', 'not-yet', '2026-03-10', '', 'adding', 'helped', '2026-02-27', ''],
  ]);
  expect(backup.pupils.facts).toMatchObject([{ picture: 'fish' }]);
});

test('restoring keeps what is here, adds what is not, and the second time adds nothing', () => {
  const start = classOf(['Ama', 'Kofi']);
  const here = holding(withChange(start, [marked('Ama', 'counting', 'alone')]));
  const there = withChange(start, [marked('Kofi', 'counting', 'helped')]);
  const backup = backupOf(holding([...there, ...classOf(['Esi'], '3a')]));
  const merged = restored(here, backup);
  expect([...merged.logs.keys()]).toEqual(['2b', '3a']);
  const marks = tableFrom(merged.logs.get('2b')).map(({ cells }) => cells[0].shown.mark);
  expect(marks).toEqual(['alone', 'helped']);
  expect(restored(merged, backup)).toEqual(merged);
});

test('an erased class comes back only if the teacher says so', () => {
  const records = holding(classOf(['Ama']));
  const backup = backupOf(records);
  expect(erasedClassesIn(backup, erased(records))).toEqual([{ classId: '2b', name: '2B' }]);
  expect(restored(erased(records), backup).logs.size).toBe(0);
  expect(restored(erased(records), backup, ['2b']).logs).toEqual(records.logs);
});

test('an erasure in a backup names nobody, is remembered, and erases nothing here', () => {
  const records = holding(classOf(['Ama']));
  const later = backupOf(erased(records));
  expect(JSON.stringify(later)).not.toMatch(/Ama|2B/);
  expect(restored(records, later).logs).toEqual(records.logs);
  expect(erasedClassesIn(backupOf(records), restored(NO_RECORDS, later))).toHaveLength(1);
});

test.each([
  ['backup-damaged', FORMAT_1.slice(0, 900)],
  ['backup-damaged', FORMAT_1.replace('"helped"', '"splendid"')],
  ['backup-damaged', FORMAT_1.replace('2026-02-27', '2026-02-31')],
  ['backup-damaged', FORMAT_1.replace('"fish"', '7')],
  ['backup-newer', FORMAT_1.replace('"format":1', '"format":2')],
  ['backup-newer', FORMAT_1.replace('"pupils":{"format":1', '"pupils":{"format":2')],
  ['backup-not-one', 'Name\nAma'],
])('a file is refused whole: %s', (id, text) => {
  expect(readBackup(bytesOf(text)).error.id).toBe(id);
});

test('a backup may be 50 MB and no more', () => {
  expect(faultInBackupSize(50 * 1024 * 1024)).toBeUndefined();
  expect(faultInBackupSize(50 * 1024 * 1024 + 1).id).toBe('backup-too-large');
});

test('a backup is overdue five days after a change that none holds', () => {
  const records = holding(classOf(['Ama']));
  expect(isBackupOverdue(records, NOON + 4 * DAY_MS)).toBe(false);
  expect(isBackupOverdue(records, NOON + 6 * DAY_MS)).toBe(true);
  const saved = applyBatch(records, { settings: { backedUpAt: NOON + DAY_MS } });
  expect(isBackupOverdue(saved, NOON + 90 * DAY_MS)).toBe(false);
});
