import { deleteDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { backupOf, classFileOf } from '../../../../src/features/record/model/backup.ts';
import { replyToRestoring } from '../../../../src/features/record/model/backup-replies.ts';
import { keptSetsIn } from '../../../../src/features/record/model/kept-sets.ts';
import { hasAnythingToSave } from '../../../../src/features/record/model/records.ts';
import { restore } from '../../../../src/features/record/model/restore.ts';
import { EMPTY_SET, writeSet } from '../../../../src/features/sets/index.ts';
import ROWS from '../../../fixtures/sets-format-2.json';
import { booksOf, classOf, freshTab, newDevice, NOON, plant, throughFile } from './school.ts';

beforeEach(newDevice);
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const keep = (tab, id, title) => tab.keepSet(id, writeSet({ ...EMPTY_SET, title }));
const titlesIn = (tab) => keptSetsIn(tab.records.sets).map(({ set }) => set.title);
const stored = async () => titlesIn(await freshTab());
const saved = async (tab) => throughFile(await backupOf(await booksOf(tab), NOON));

async function replyTo(backup) {
  const restored = await restore(await booksOf(await freshTab()), backup);
  return replyToRestoring(backup, restored).lines.map(({ id }) => id);
}

test('the sets of format 2 can always be read, the last edited first', async () => {
  const tab = await freshTab();
  await tab.commit({ put: ROWS });
  expect(keptSetsIn((await freshTab()).records.sets)).toMatchObject([
    { id: 's2', set: { title: 'Ütések', questions: [{ theme: 'biggest', words: 'Look twice' }] } },
    { id: 's1', set: { title: 'Friday’s sums', questions: [{ skill: 'adding', seed: 7 }] } },
  ]);
});

test('a set is one row however often it is edited, and none once it is removed', async () => {
  const tab = await freshTab();
  await Promise.all(['S', 'Su', 'Sum', 'Sums'].map((title) => keep(tab, 'a', title)));
  expect((await tab.everything()).rows).toHaveLength(1);
  expect(await stored()).toEqual(['Sums']);
  expect(hasAnythingToSave(tab.records)).toBe(true);
  await tab.removeSet('a');
  expect((await tab.everything()).rows).toEqual([]);
  expect(hasAnythingToSave(tab.records)).toBe(false);
});

test('opening a set again is no edit', async () => {
  const tab = await freshTab();
  await keep(tab, 'a', 'First');
  await keep(tab, 'b', 'Second');
  await keep(tab, 'a', 'First');
  expect(await stored()).toEqual(['Second', 'First']);
});

test('two tabs that know nothing of each other keep both their sets', async () => {
  const [one, other] = [await freshTab(), await freshTab()];
  await Promise.all([keep(one, 'a', 'One'), keep(other, 'b', 'Other')]);
  expect((await stored()).sort()).toEqual(['One', 'Other']);
});

test('sets come back on a device with no class, and only once', async () => {
  const tab = await freshTab();
  await keep(tab, 'a', 'Sums');
  const backup = await saved(tab);
  newDevice();
  expect(await replyTo(backup)).toEqual(['backup-restored', 'backup-stored-sets']);
  expect(await replyTo(backup)).toEqual(['backup-nothing-new']);
  expect(await stored()).toEqual(['Sums']);
});

test('the later version stands in either order, even if the clock went back', async () => {
  let now = NOON;
  const tab = await freshTab(() => now);
  await keep(tab, 'a', 'Old');
  const older = await saved(tab);
  now = 1000;
  await keep(tab, 'a', 'New');
  const newer = await saved(tab);
  expect(await replyTo(older)).toEqual(['backup-nothing-new']);
  expect(await stored()).toEqual(['New']);
  newDevice();
  await replyTo(older);
  expect(await replyTo(newer)).toContain('backup-stored-sets');
  expect(await stored()).toEqual(['New']);
});

test('a removed set comes back, unless it has been kept again from its link', async () => {
  const tab = await freshTab();
  await keep(tab, 'a', 'Removed');
  await keep(tab, 'b', 'Linked');
  const backup = await saved(tab);
  await Promise.all([tab.removeSet('a'), tab.removeSet('b'), keep(tab, 'c', 'Linked')]);
  await replyTo(backup);
  expect((await stored()).sort()).toEqual(['Linked', 'Removed']);
});

test('sets that a full device refuses are said to be left out', async () => {
  const tab = await freshTab();
  await keep(tab, 'a', 'Sums');
  const backup = await saved(tab);
  newDevice();
  await booksOf(await freshTab());
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  expect(await replyTo(backup)).toEqual(['backup-not-stored', 'backup-refused-sets']);
});

test('a set from a later copy is backed up and passed over', async () => {
  const tab = await freshTab();
  await tab.keepSet('a', writeSet({ ...EMPTY_SET, edition: 60 }));
  expect(await stored()).toEqual([]);
  expect((await saved(tab)).records).toMatchObject([{ type: 'set', id: 'a' }]);
});

test('a set is in no class’s file, and outlives the class', async () => {
  const tab = await plant(await freshTab(), classOf(['Ama']));
  await keep(tab, 'a', 'Sums');
  const { records } = await classFileOf(await booksOf(tab), '2b', NOON);
  expect(records.map(({ type }) => type)).toEqual(['change', 'change']);
  await tab.erase('2b');
  expect(await stored()).toEqual(['Sums']);
});

test('an open tab writes its sets back to cleared storage', async () => {
  const tab = await freshTab();
  await keep(tab, 'a', 'Sums');
  await deleteDB('oware-records');
  await tab.refresh();
  expect(await stored()).toEqual(['Sums']);
});
