import { readFileSync } from 'node:fs';
import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { nextUndo } from '../../../../src/features/record/model/log.ts';
import { Markbook } from '../../../../src/features/record/model/markbook.ts';
import { RECORD_MIGRATIONS } from '../../../../src/features/record/model/migrations.ts';
import { RECORD_DATABASE } from '../../../../src/features/record/ui/record-database.ts';
import { range } from '../../../../src/shared/lists.ts';
import { latestFormat } from '../../../../src/shared/log/formats.ts';
import { classOf, freshTab, marked, newDevice, newTab, NOON, plant, tableFrom } from './school.ts';

beforeEach(newDevice);
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

async function tabWithClass(): Promise<Markbook> {
  return plant(await newTab(), classOf(['Ama', 'Kofi']));
}

const mark = (markbook, pupil) => markbook.add('2b', [marked(pupil, 'counting', 'alone')]);
const marksIn = ({ records }) =>
  tableFrom(records.logs.get('2b') ?? []).map(({ cells }) => cells[0].shown?.mark);

async function storedRows(...added) {
  const database = await openDB('oware-records');
  for (const row of added) await database.add('changes', row);
  const rows = await database.getAll('changes');
  database.close();
  return rows;
}

const failWith = (name) => () => {
  throw new DOMException('', name);
};

test('two tabs marking at once lose nothing', async () => {
  const [one, other] = [await tabWithClass(), await newTab()];
  await Promise.all([mark(one, 'Ama'), mark(other, 'Kofi'), one.refresh()]);
  expect(marksIn(await newTab())).toEqual(['alone', 'alone']);
});

test('erasing leaves only its own row, even if another tab marks on', async () => {
  const [one, other] = [await tabWithClass(), await newTab()];
  await one.erase('2b');
  await mark(other, 'Ama');
  await other.refresh();
  await other.refresh();
  expect(await storedRows()).toMatchObject([{ type: 'erasure' }]);
  expect(other.records.logs.size).toBe(0);
});

test('with storage blocked, marking goes on in memory', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(failWith('SecurityError'));
  const markbook = await tabWithClass();
  await mark(markbook, 'Ama');
  expect(markbook).toMatchObject({ fault: 'blocked', hasUnsaved: true });
  expect(marksIn(markbook)).toEqual(['alone', undefined]);
});

test('a mark that found the device full is saved once there is room', async () => {
  const markbook = await tabWithClass();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(failWith('QuotaExceededError'));
  await mark(markbook, 'Ama');
  expect(markbook.fault).toBe('full');
  await mark(markbook, 'Kofi');
  expect(markbook).toMatchObject({ fault: undefined, hasUnsaved: false });
  expect(marksIn(await newTab())).toEqual(['alone', 'alone']);
});

test('a damaged row is counted and left, and marking goes on beside it', async () => {
  await tabWithClass();
  const damaged = { id: 'torn', classId: '2b', facts: 7 };
  await storedRows(damaged);
  await mark(await newTab(), 'Ama');
  const reopened = await newTab();
  expect(reopened.damagedRows).toBe(1);
  expect(marksIn(reopened)).toEqual(['alone', undefined]);
  expect(await storedRows()).toContainEqual(damaged);
});

test('what a later copy added is kept, and passed over', async () => {
  await tabWithClass();
  const stamp = { classId: '2b', at: NOON, order: NOON + 9, day: '2026-03-09' };
  const answers = [
    { skill: 'juggling', result: 'alone' },
    { skill: 'counting', result: 'wrong', slip: 'drops-all' },
  ];
  const facts = [
    marked('Ama', 'juggling', 'alone'),
    marked('Ama', 'counting', 'helped'),
    { type: 'hand-in', pupil: 'Kofi', assignment: 'a', answers },
  ];
  const later = [
    { ...stamp, id: 'x', facts },
    { ...stamp, id: 'y', facts: [{ type: 'seating', plan: [] }] },
    { ...stamp, id: 'z', type: 'term' },
  ];
  await storedRows(...later);
  const markbook = await newTab();
  expect([markbook.fault, markbook.damagedRows]).toEqual([undefined, 0]);
  expect(marksIn(markbook)).toEqual(['helped', 'not-yet']);
  expect(nextUndo(markbook.records.logs.get('2b')).change.id).toBe('x');
  expect((await markbook.everything()).rows).toEqual(expect.arrayContaining(later));
});

test('the database of format 1 opens whole', async () => {
  const { changes, erasures } = JSON.parse(readFileSync('tests/fixtures/records-format-1.json'));
  const first = await openDB('oware-records', 1, {
    upgrade: (_database, _from, _to, transaction) => RECORD_DATABASE.upgrades[0](transaction),
  });
  for (const change of changes) await first.add('changes', change);
  for (const erasure of erasures) await first.add('erasures', erasure);
  await first.put('settings', 'k1', 'classId');
  first.close();

  const { fault, records } = await newTab();
  expect(fault).toBeUndefined();
  expect(records.logs.get('k1').map(({ facts }) => facts)).toEqual(
    changes.map(({ facts }) => facts),
  );
  expect([[...records.erasures.keys()], records.settings.classId]).toEqual([['k0'], 'k1']);
  await expect(openDB('oware-records', 1), 'as the released copy asks').rejects.toMatchObject({
    name: 'VersionError',
  });
});

test.each(range(1, latestFormat(RECORD_MIGRATIONS)))('rows of format %i open', async (format) => {
  const { rows, settings } = JSON.parse(
    readFileSync(`tests/fixtures/markbook-format-${format}.json`),
  );
  await (await freshTab()).commit({ put: rows, settings: { ...settings, format } });
  const { records } = await freshTab();
  expect([...records.classes.values()]).toMatchObject([
    { name: '2B', assignments: ['set=4821'], unsavedSince: 3000 },
    { name: '3A', assignments: [] },
  ]);
  expect(records.classes.get('k2')).not.toHaveProperty('unsavedSince');
  expect([...records.logs.keys()], 'only the class last opened is read').toEqual(['k1']);
});

test('the list of classes follows a new name, an assignment and an undo', async () => {
  const markbook = await tabWithClass();
  const listed = async () => (await freshTab()).records.classes.get('2b');
  await markbook.add('2b', [
    { type: 'class', name: '3B' },
    { type: 'assignment', assignment: 'a', present: true },
  ]);
  expect(await listed()).toMatchObject({ name: '3B', assignments: ['a'] });
  await markbook.add('2b', [nextUndo(markbook.records.logs.get('2b')).fact]);
  expect(await listed()).toMatchObject({ name: '2B', assignments: [] });
});

test('a tab keeps only the six classes that it opened last', async () => {
  const markbook = await freshTab();
  for (const name of 'abcdefgh') await markbook.add(name, [{ type: 'class', name }]);
  await markbook.open('a');
  await markbook.refresh();
  expect([...markbook.records.logs.keys()].sort().join('')).toBe('adefgh');
  expect(markbook.records.classes.size).toBe(8);
});
