import { readFileSync } from 'node:fs';
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { deleteDB, openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { GUEST, ofType } from '../../../src/pupil/model/facts.ts';
import { Logbook } from '../../../src/pupil/model/logbook.ts';
import { isMastered } from '../../../src/pupil/model/mastery.ts';
import { PUPIL_MIGRATIONS } from '../../../src/pupil/model/migrations.ts';
import { shareOfLesson, solvedPuzzles } from '../../../src/pupil/model/places.ts';
import { workOf } from '../../../src/pupil/model/profiles.ts';
import { PUPIL_DATABASE } from '../../../src/pupil/ui/pupil-database.ts';
import { range } from '../../../src/shared/lists.ts';
import { latestFormat } from '../../../src/shared/log/formats.ts';
import { database } from '../../../src/shared/ui/database.ts';
import { answer } from './work.ts';

const RIGHT = answer('adding', 'alone');
let ids = 0;

const fixture = (format) => JSON.parse(readFileSync(`tests/fixtures/pupils-format-${format}.json`));
const [FORMAT_1, FORMAT_2] = [fixture(1), fixture(2)];

async function openTab(now = () => 1000, layout = PUPIL_DATABASE): Promise<Logbook> {
  const logbook = new Logbook({ backend: database(layout), now, newId: () => `id-${ids++}` });
  await logbook.ready;
  return logbook;
}

async function plant(version: number, rows: readonly object[], settings: object = {}) {
  const opened = await openDB('oware-pupils', version, {
    upgrade(fresh) {
      const facts = fresh.createObjectStore('facts', { keyPath: 'id' });
      const values = fresh.createObjectStore('settings');
      for (const row of rows) void facts.add(row);
      for (const [key, value] of Object.entries(settings)) void values.add(value, key);
    },
  });
  opened.close();
}

async function stored() {
  const opened = await openDB('oware-pupils');
  const all = await Promise.all([...opened.objectStoreNames].map((name) => opened.getAll(name)));
  opened.close();
  return { version: opened.version, all };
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

it.each(range(1, latestFormat(PUPIL_MIGRATIONS)))('reads format %i, for good', async (format) => {
  const { facts: rows, settings } = fixture(format);
  await plant(1, rows, format > 1 ? { ...settings, format } : settings);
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
  await tabs[0].set('game-pace', 'slow');
  await tabs[1].refresh();
  for (const tab of [tabs[1], await openTab()]) {
    expect(tab.work).toHaveLength(4);
    expect(tab.setting('game-pace')).toBe('slow');
  }
});

it('gives an answer that came before the storage opened to the right pupil', async () => {
  await plant(1, FORMAT_1.facts, FORMAT_1.settings);
  await new Logbook({ backend: database(PUPIL_DATABASE), now: () => 0, newId: () => 'early' }).add(
    RIGHT,
  );
  expect((await openTab()).work.at(-1)).toMatchObject({ id: 'early', profile: 'ama' });
});

it('keeps the order of answers when the clock falls back', async () => {
  await (await openTab(() => 5000)).add(answer('adding', 'wrong'));
  await (await openTab(() => 0)).add(RIGHT);
  expect((await openTab()).work).toMatchObject([{ result: 'wrong' }, { result: 'alone' }]);
});

it("gives the guest's work only to the first who claimed it", async () => {
  const claim = { id: 'later', at: 2e12, profile: 'second', type: 'claim', facts: ['a1'] };
  await plant(1, [claim, ...FORMAT_1.facts]);
  await openTab();
  expect((await stored()).all[0]).toContainEqual({ ...FORMAT_1.facts[0], profile: 'ama' });
});

it("reads only the guest's work, and that of the child in hand", async () => {
  await plant(1, FORMAT_1.facts, { profile: 'second' });
  const logbook = await openTab();
  expect(ofType(logbook.facts, 'attempt')).toEqual([]);
  await logbook.become('ama');
  expect(ofType(logbook.work, 'attempt')).toHaveLength(4);
});

it('merges a backup without doubles, and never takes work from its owner', async () => {
  const as = (profile) => FORMAT_2.facts.map((fact) => ({ ...fact, profile }));
  const logbook = await openTab();
  for (const merge of [as(GUEST).slice(0, 3), FORMAT_2.facts, as('someone-else'), as(GUEST)]) {
    await logbook.commit({ merge });
  }
  expect((await stored()).all[0]).toEqual(FORMAT_2.facts);
});

it("keeps what a later copy added, and gives it to whoever claims the guest's work", async () => {
  const later = { id: 'x', at: 5, profile: GUEST, type: 'garden', plants: 3 };
  await plant(1, [later]);
  const logbook = await openTab();
  expect(logbook).toMatchObject({ fault: undefined, damagedRows: 0, work: [] });
  await logbook.giveTo('ama', () => true);
  expect((await stored()).all[0]).toEqual([{ ...later, profile: 'ama' }]);
});

it('writes back from memory when the browser clears the storage under it', async () => {
  await plant(1, FORMAT_1.facts, FORMAT_1.settings);
  const logbook = await openTab();
  await deleteDB('oware-pupils');
  await logbook.add(RIGHT);
  expect(logbook).toMatchObject({ fault: undefined, wasCleared: true });
  const reopened = await openTab();
  expect([reopened.profile?.name, reopened.work]).toEqual(['Ama', logbook.work]);
});

describe('a later format', () => {
  const shouting = ({ rows, settings }) => ({
    rows: rows.map((row) => (row.name ? { ...row, name: row.name.toUpperCase() } : row)),
    settings,
  });
  const LATER = { ...PUPIL_DATABASE, migrations: [...PUPIL_MIGRATIONS, shouting] };

  it('is reached from format 1 with the same stores, and saving goes on', async () => {
    await plant(1, FORMAT_1.facts, FORMAT_1.settings);
    await (await openTab(undefined, LATER)).add(RIGHT);
    const { fault, profile, work } = await openTab(undefined, LATER);
    expect([fault, profile?.name, work.at(-1)]).toMatchObject([undefined, 'AMA', RIGHT]);
    expect((await stored()).version).toBe(PUPIL_DATABASE.upgrades.length);
  });

  it('is met by this copy as newer, and left alone', async () => {
    await (await openTab(undefined, LATER)).add(RIGHT);
    const before = await stored();
    const logbook = await openTab();
    await logbook.add(RIGHT);
    expect([logbook.fault, await stored()]).toEqual(['newer', before]);
  });

  it('is migrated to once, though two tabs open together', async () => {
    await plant(1, FORMAT_1.facts);
    const migrate = vi.fn(shouting);
    const layout = { ...LATER, migrations: [...PUPIL_MIGRATIONS, migrate] };
    await Promise.all([openTab(undefined, layout), openTab(undefined, layout)]);
    expect(migrate).toHaveBeenCalledOnce();
  });
});

describe('an old name', () => {
  const NAMELESS = { type: 'profile', picture: 'tortoise', name: '' } as const;

  it('is erased, and neither another tab nor a backup brings it back', async () => {
    await plant(1, FORMAT_1.facts, FORMAT_1.settings);
    const [tab, other] = await Promise.all([openTab(), openTab()]);
    await tab.add(NAMELESS);
    await other.add(RIGHT);
    await other.refresh();
    await other.commit({ merge: FORMAT_2.facts });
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
    ['damaged', 'no stores', async () => (await openDB('oware-pupils', 1)).close()],
    ['newer', 'a later database', () => plant(99, FORMAT_1.facts)],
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

  it('a damaged row is counted and left, and saving goes on beside it', async () => {
    const bad = { id: 'x', profile: GUEST, type: 'attempt' };
    await plant(1, [bad], { profile: 7 });
    const logbook = await openTab();
    await logbook.add(RIGHT);
    await logbook.commit({ merge: [{ id: 'x', at: 0, profile: 'ama', type: 'removal' }] });
    expect(await openTab()).toMatchObject({ fault: undefined, damagedRows: 1, facts: [RIGHT] });
    expect((await stored()).all[0]).toContainEqual(bad);
  });

  it('newer: an old tab lets a new one upgrade, and then stops writing', async () => {
    const logbook = await openTab();
    await logbook.add(RIGHT);
    (await openDB('oware-pupils', 99)).close();
    const before = await stored();
    await logbook.add(RIGHT);
    expect(logbook.fault).toBe('newer');
    expect(await stored()).toEqual(before);
  });
});
