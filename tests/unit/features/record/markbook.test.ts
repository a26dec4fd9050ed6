import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Markbook } from '../../../../src/features/record/model/markbook.ts';
import { recordDatabase } from '../../../../src/features/record/ui/record-database.ts';
import { classOf, marked, newId, NOON, tableFrom } from './school.ts';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

async function newTab(): Promise<Markbook> {
  const shelf = recordDatabase(() => undefined);
  const markbook = new Markbook({ shelf, now: () => NOON, newId, onChange: () => undefined });
  await markbook.refresh();
  return markbook;
}

async function tabWithClass(): Promise<Markbook> {
  const markbook = await newTab();
  await markbook.commit({ changes: classOf(['Ama', 'Kofi']) });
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

test('erasing leaves no row, even if another tab marks on', async () => {
  const [one, other] = [await tabWithClass(), await newTab()];
  await one.erase('2b');
  await mark(other, 'Ama');
  await other.refresh();
  expect(await storedRows()).toEqual([]);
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
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementationOnce(failWith('QuotaExceededError'));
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
  expect(reopened.unreadable).toBe(1);
  expect(marksIn(reopened)).toEqual(['alone', undefined]);
  expect(await storedRows()).toContainEqual(damaged);
});

test.each([
  ['row', () => storedRows({ id: 'later', format: 2 })],
  ['database', async () => (await openDB('oware-records', 2)).close()],
])('nothing is written beside a newer %s', async (_what, makeNewer) => {
  await tabWithClass();
  await makeNewer();
  const before = await storedRows();
  const markbook = await tabWithClass();
  await markbook.erase('2b');
  expect(markbook.fault).toBe('newer');
  expect(await storedRows()).toEqual(before);
});
