import { readFileSync } from 'node:fs';
import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { nextUndo } from '../../../../src/features/record/model/log.ts';
import { Markbook } from '../../../../src/features/record/model/markbook.ts';
import { RECORD_DATABASE } from '../../../../src/features/record/ui/record-database.ts';
import { classOf, marked, newDevice, newTab, NOON, tableFrom } from './school.ts';

beforeEach(newDevice);
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

async function tabWithClass(): Promise<Markbook> {
  const markbook = await newTab();
  await markbook.commit({ put: classOf(['Ama', 'Kofi']) });
  return markbook;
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
  const damaged = { id: 'torn', facts: 7 };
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
