import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { GUEST, isFact } from '../../../src/pupil/model/facts.ts';
import { Logbook } from '../../../src/pupil/model/logbook.ts';
import { isMastered } from '../../../src/pupil/model/mastery.ts';
import { shareOfLesson, solvedPuzzles } from '../../../src/pupil/model/places.ts';
import { workOf } from '../../../src/pupil/model/profiles.ts';
import { pupilDatabase } from '../../../src/pupil/ui/pupil-database.ts';
import FORMAT_1 from '../../fixtures/pupils-format-1.json' with { type: 'json' };
import { answer } from './work.ts';

const RIGHT = answer('adding', 'alone');
let ids = 0;

async function openTab(now = () => 1000): Promise<Logbook> {
  const logbook = new Logbook({ backend: pupilDatabase(), now, newId: () => `id-${ids++}` });
  await logbook.ready;
  return logbook;
}

async function plant(version: number, rows: readonly object[], settings: object = {}) {
  const database = await openDB('oware-pupils', version, {
    upgrade(fresh) {
      const facts = fresh.createObjectStore('facts', { keyPath: 'id' });
      const values = fresh.createObjectStore('settings');
      for (const row of rows) void facts.add(row);
      for (const [key, value] of Object.entries(settings)) void values.add(value, key);
    },
  });
  database.close();
}

async function stored() {
  const database = await openDB('oware-pupils');
  const all = await Promise.all(
    [...database.objectStoreNames].map((name) => database.getAll(name)),
  );
  database.close();
  return { version: database.version, all };
}

const throwing = (name: string) => () => {
  throw new DOMException('', name);
};

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

it('reads format 1, for good', async () => {
  await plant(1, FORMAT_1.facts, FORMAT_1.settings);
  const { fault, facts, profile, profiles, work } = await openTab();
  expect(fault).toBeUndefined();
  expect(profiles.map(({ picture }) => picture)).toEqual(['tortoise', 'kite']);
  expect(profile?.name).toBe('Ama');
  expect(shareOfLesson(work, 'board')).toBe(1);
  expect(isMastered(work, 'counting')).toBe(true);
  expect(solvedPuzzles(work).get('capture-1')).toBe('helped');
  expect(workOf(facts, GUEST)).toEqual([]);
});

it('keeps what two tabs add at once', async () => {
  const tabs = await Promise.all([openTab(), openTab()]);
  await Promise.all([...tabs, ...tabs].map((tab) => tab.add(RIGHT)));
  await tabs[0].set('game', 'AbC');
  await tabs[1].refresh();
  for (const tab of [tabs[1], await openTab()]) {
    expect(tab.work).toHaveLength(4);
    expect(tab.setting('game')).toBe('AbC');
  }
});

it('gives an answer that came before the storage opened to the right pupil', async () => {
  await plant(1, FORMAT_1.facts, FORMAT_1.settings);
  await new Logbook({ backend: pupilDatabase(), now: () => 0, newId: () => 'early' }).add(RIGHT);
  expect((await openTab()).work.at(-1)).toMatchObject({ id: 'early', profile: 'ama' });
});

it('keeps the order of answers when the clock falls back', async () => {
  await (await openTab(() => 5000)).add(answer('adding', 'wrong'));
  await (await openTab(() => 0)).add(RIGHT);
  expect((await openTab()).work).toMatchObject([{ result: 'wrong' }, { result: 'alone' }]);
});

it('merges a backup without doubles, and without changing what is there', async () => {
  const backup = (FORMAT_1.facts as unknown[]).filter(isFact);
  const logbook = await openTab();
  await logbook.merge(backup.slice(0, 5));
  await logbook.merge(backup);
  await logbook.merge(backup.map((fact) => ({ ...fact, profile: 'someone-else' })));
  expect(logbook.facts).toEqual(backup);
  expect((await openTab()).facts).toEqual(backup);
});

describe('an old name', () => {
  const NAMELESS = { type: 'profile', picture: 'tortoise', name: '' } as const;

  it('is erased, and neither another tab nor a backup brings it back', async () => {
    await plant(1, FORMAT_1.facts, FORMAT_1.settings);
    const [tab, other] = await Promise.all([openTab(), openTab()]);
    await tab.add(NAMELESS);
    await other.add(RIGHT);
    await other.refresh();
    await other.merge((FORMAT_1.facts as unknown[]).filter(isFact));
    expect(JSON.stringify([await stored(), tab.facts, other.facts])).not.toContain('Ama');
    expect(isMastered((await openTab()).work, 'counting')).toBe(true);
  });

  it('is erased later, if the device was full', async () => {
    await plant(1, FORMAT_1.facts, FORMAT_1.settings);
    const tab = await openTab();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    put.mockImplementation(throwing('QuotaExceededError'));
    await tab.add(NAMELESS);
    put.mockRestore();
    await tab.refresh();
    expect(JSON.stringify(await stored())).not.toContain('Ama');
  });
});

describe('a fault', () => {
  it.each([
    ['refused', { open: throwing('SecurityError') }],
    ['missing', undefined],
  ])('blocked: work goes on in memory when storage is %s', async (_, factory) => {
    vi.stubGlobal('indexedDB', factory);
    const logbook = await openTab();
    await logbook.add(RIGHT);
    expect(logbook.fault).toBe('blocked');
    expect(logbook.work).toHaveLength(1);
  });

  it('blocked: a page does not wait for ever for storage that never answers', async () => {
    vi.useFakeTimers();
    vi.stubGlobal('indexedDB', { open: () => new IDBOpenDBRequest() });
    const opening = openTab();
    await vi.runAllTimersAsync();
    expect((await opening).fault).toBe('blocked');
  });

  it('full: what was refused is saved once there is room', async () => {
    const logbook = await openTab();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    put.mockImplementation(throwing('QuotaExceededError'));
    await logbook.add(RIGHT);
    expect(logbook.fault).toBe('full');

    put.mockRestore();
    await logbook.add(RIGHT);
    expect(logbook.fault).toBeUndefined();
    expect((await openTab()).work).toHaveLength(2);
  });

  it.each([
    ['damaged', 'a bad row', () => plant(1, [...FORMAT_1.facts, { id: 'x', type: 'attempt' }])],
    ['damaged', 'a bad setting', () => plant(1, [], { profile: 7 })],
    ['damaged', 'no stores', async () => (await openDB('oware-pupils', 1)).close()],
    ['newer', 'format 2', () => plant(2, FORMAT_1.facts)],
  ])('%s: nothing is written over %s', async (fault, _, prepare) => {
    await prepare();
    const before = await stored();
    const logbook = await openTab();
    await logbook.add(RIGHT);
    await logbook.set('profile', 'second');
    expect(logbook.fault).toBe(fault);
    expect(logbook.facts.at(-1)).toMatchObject(RIGHT);
    expect(await stored()).toEqual(before);
  });

  it('damaged: saving can be started again beside a bad row, which stays', async () => {
    const bad = { id: 'x', type: 'attempt' };
    await plant(1, [bad]);
    const logbook = await openTab();
    await logbook.add(RIGHT);
    await logbook.saveBesideDamage();
    await logbook.merge([{ id: 'x', at: 0, profile: GUEST, type: 'removal' }]);
    expect(await openTab()).toMatchObject({ fault: undefined, facts: [RIGHT] });
    expect((await stored()).all[0]).toContainEqual(bad);
  });

  it('newer: an old tab lets a new one upgrade, and then stops writing', async () => {
    const logbook = await openTab();
    await logbook.add(RIGHT);
    (await openDB('oware-pupils', 2)).close();
    const before = await stored();
    await logbook.add(RIGHT);
    expect(logbook.fault).toBe('newer');
    expect(await stored()).toEqual(before);
  });
});
