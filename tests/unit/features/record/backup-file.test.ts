import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBackup, writeBackup } from '../../../../src/features/record/model/backup-file.ts';
import { range } from '../../../../src/shared/lists.ts';
import { bytesOf, classOf, marked, NOON, throughFile, withChange } from './school.ts';

const fixture = (format) => readFileSync(`tests/fixtures/records-format-${format}.json`, 'utf8');
const [FORMAT_1, FORMAT_2] = [fixture(1), fixture(2)];
const holding = (records) => ({ savedAt: NOON, lacks: [], records, pupils: [] });
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const noted = (text) => [{ type: 'note', pupil: 'Ama', skill: 'adding', text }];

const withParts = (parts) =>
  JSON.stringify({ ...JSON.parse(FORMAT_2), pupils: { format: 2, count: 1, parts } });

test("today's backup has a fixture, and tells a released copy that it is newer", () => {
  const { app, format } = JSON.parse(writeBackup(holding([])));
  expect(JSON.parse(fixture(format))).toMatchObject({ app, format });
  expect([app, format > 1]).toEqual(['oware-lessons', true]);
});

test.each([
  ['a byte-order mark', (text) => bytesOf(`\ufeff${text}`)],
  ['UTF-16', utf16],
  ['UTF-16, high byte first', (text) => utf16(text).swap16()],
])('a backup saved again with %s reads the same', (_, encoded) => {
  for (const text of [FORMAT_1, FORMAT_2]) {
    expect(readBackup(encoded(text))).toEqual({ ok: true, value: readBackup(bytesOf(text)).value });
  }
});

test('a backup in an old encoding is refused, since its names would be guesses', () => {
  const bytes = Buffer.from(FORMAT_1.replace('Gergő', 'Aimé'), 'latin1');
  expect(readBackup(bytes).error.id).toBe('backup-damaged');
});

test('many marks take less than a fifth of the room, and all come back', () => {
  const [, , change] = withChange(classOf(['Ama']), [marked('Ama', 'adding', 'alone')]);
  const backup = holding(range(1, 4500).map((order) => ({ ...change, id: `c${order}`, order })));
  expect(writeBackup(backup).length).toBeLessThan(JSON.stringify(backup).length / 5);
  expect(throughFile(backup)).toEqual(backup);
});

test('a released backup of over 50 MB is read, and so is what it is then saved as', () => {
  const text = 'a'.repeat(51 * 1024 * 1024);
  const { value } = readBackup(bytesOf(FORMAT_1.replace('Counts in twos', text)));
  expect(throughFile(value).records[2].facts[1].text === text).toBe(true);
});

test('any text comes back as it was', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      const backup = holding(withChange([], noted(`${text}\ud800`)));
      expect(throughFile(backup)).toEqual(backup);
    }),
  );
});

test('no change of one packed letter alters what is read', () => {
  const whole = readBackup(bytesOf(FORMAT_2));
  const [part] = JSON.parse(FORMAT_2).records.parts;
  for (const index of range(0, part.length - 1)) {
    const other = part.slice(0, index) + (part[index] === 'A' ? 'B' : 'A') + part.slice(index + 1);
    const read = readBackup(bytesOf(FORMAT_2.replace(part, other)));
    if (read.ok) expect(read).toEqual(whole);
    else expect(read.error.id).toMatch(/damaged|over-packed/);
  }
});

test.each([
  ['backup-damaged', FORMAT_1.slice(0, 900)],
  ['backup-damaged', FORMAT_1.replace('"helped"', '"splendid"')],
  ['backup-damaged', FORMAT_1.replace('2026-02-27', '2026-02-31')],
  ['backup-damaged', FORMAT_1.replace('"fish"', '7')],
  ['backup-damaged', withParts([])],
  ['backup-over-packed', withParts([gzipSync(' '.repeat(1e6)).toString('base64')])],
  ['backup-newer', FORMAT_1.replace('"format":1', '"format":99')],
  ['backup-newer', FORMAT_1.replace('"pupils":{"format":1', '"pupils":{"format":99')],
  ['backup-not-one', 'Name\nAma'],
])('a file is refused whole: %s', (id, text) => {
  expect(readBackup(bytesOf(text)).error.id).toBe(id);
});
