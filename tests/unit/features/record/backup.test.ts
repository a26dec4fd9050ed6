import { readFileSync } from 'node:fs';
import { deleteDB } from 'idb';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  backupOf,
  classFileOf,
  gapsIn,
  noteBackup,
} from '../../../../src/features/record/model/backup.ts';
import { readBackup } from '../../../../src/features/record/model/backup-file.ts';
import { replyToRestoring } from '../../../../src/features/record/model/backup-replies.ts';
import { erasedClassesIn, restore } from '../../../../src/features/record/model/restore.ts';
import { isBackupOverdue } from '../../../../src/features/record/model/summary.ts';
import { answer } from '../../pupil/work.ts';
import {
  booksOf,
  bytesOf,
  classOf,
  DAY_MS,
  freshTab,
  marked,
  newDevice,
  newTab,
  NOON,
  plant,
  tableFrom,
  throughFile,
  withChange,
} from './school.ts';

const fixture = (format) => readFileSync(`tests/fixtures/records-format-${format}.json`, 'utf8');
const MARK = [marked('Ama', 'counting', 'alone')];
const TWO_CLASSES = [...classOf(['Ama']), ...classOf(['Esi'], '3a')];

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** A new device with these changes, and some work by each of `pupils`. */
async function holding(changes, pupils: string[] = []) {
  newDevice();
  const books = await booksOf(await plant(await newTab(), changes));
  for (const pupil of pupils) {
    await books.logbook.add({ type: 'profile', picture: 'fish', name: '' }, pupil);
    await books.logbook.add(answer('adding', 'alone'), pupil);
  }
  return booksOf(books.markbook);
}

const saved = async (books) => throughFile(await backupOf(books, NOON));
const idsOf = (lines) => lines.map(({ id }) => id);

async function restored(books, backup, revived = []) {
  await restore(books, backup, revived);
  return (await newTab()).records;
}

test.each([1, 2])('a backup of format %i can always be restored', async (format) => {
  const backup = readBackup(bytesOf(fixture(format))).value;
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

test('what a later copy put in a backup goes through this one unchanged', async () => {
  const backup = readBackup(bytesOf(fixture(1).replaceAll('"adding"', '"juggling"'))).value;
  const books = await holding([]);
  await restore(books, backup);
  expect((await saved(books)).records).toEqual(backup.records);
});

test('restoring keeps what is here, adds what is not, and the second time adds nothing', async () => {
  const start = classOf(['Ama', 'Kofi']);
  const there = withChange(start, [marked('Kofi', 'counting', 'helped')]);
  const backup = await saved(await holding([...there, ...classOf(['Esi'], '3a')], ['kite']));
  const here = await holding(withChange(start, MARK));
  const merged = await restored(here, backup);
  expect([...merged.logs.keys()].sort()).toEqual(['2b', '3a']);
  const marks = tableFrom(merged.logs.get('2b')).map(({ cells }) => cells[0].shown.mark);
  expect(marks).toEqual(['alone', 'helped']);
  const again = replyToRestoring(backup, await restore(here, backup));
  expect([idsOf(again.lines), (await newTab()).records]).toEqual([['backup-nothing-new'], merged]);
});

test('an erased class comes back only if the teacher says so', async () => {
  const books = await holding(classOf(['Ama']));
  const [{ logs }, backup] = [books.markbook.records, await saved(books)];
  await books.markbook.erase('2b');
  expect(erasedClassesIn(backup, books.markbook.records)).toMatchObject([{ name: '2B' }]);
  expect((await restored(books, backup)).logs.size).toBe(0);
  expect((await restored(books, backup, ['2b'])).logs).toEqual(logs);
});

test('an erasure in a backup names nobody, is remembered, and erases nothing here', async () => {
  const log = classOf(['Ama']);
  const there = await holding(log);
  const earlier = await saved(there);
  await there.markbook.erase('2b');
  const later = await saved(there);
  expect(JSON.stringify(later)).not.toMatch(/Ama|2B/);
  expect((await restored(await holding(log), later)).logs.get('2b')).toEqual(log);
  expect(erasedClassesIn(earlier, await restored(await holding([]), later))).toHaveLength(1);
});

test('with little room, what fits is restored, the rest is named, and saving goes on', async () => {
  const backup = await saved(await holding(TWO_CLASSES, ['kite', 'drum']));
  const books = await holding([]);
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (row, key) {
    if (row.facts?.[0].name !== 'Esi' && !(row.profile === 'drum' && row.type === 'attempt')) {
      return put.call(this, row, key);
    }
    throw new DOMException('', 'QuotaExceededError');
  });
  expect(replyToRestoring(backup, await restore(books, backup)).lines).toMatchObject([
    { id: 'backup-not-stored' },
    { id: 'backup-refused-classes', values: { names: '3A' } },
    { id: 'backup-refused-pupils', values: { count: 1 } },
    { id: 'backup-stored-classes', values: { names: '2B' } },
    { id: 'backup-stored-pupils', values: { count: 1 } },
  ]);
  await books.markbook.open('2b');
  await books.markbook.add('2b', MARK);
  await books.logbook.add(answer('adding', 'alone'), 'kite');
  expect([books.markbook.hasUnsaved, books.logbook.hasUnsaved]).toEqual([false, false]);
  expect([...(await newTab()).records.classes.keys()]).toEqual(['2b']);
  expect((await saved(books)).pupils.map(({ profile }) => profile)).not.toContain('drum');
});

test('with storage blocked, a backup opens in memory, and one saved there is not whole', async () => {
  const backup = await saved(await holding(TWO_CLASSES));
  vi.stubGlobal('indexedDB', undefined);
  const books = await booksOf(await newTab());
  expect(replyToRestoring(backup, await restore(books, backup)).tone).toBe('slip');
  expect(books.markbook.records.logs.size).toBe(2);
  expect(await saved(books)).toMatchObject({
    lacks: ['records', 'pupils'],
    records: { length: 4 },
  });
});

test('a backup says that it leaves out a damaged row', async () => {
  const books = await holding(classOf(['Ama']));
  await books.markbook.commit({ put: [{ id: 'torn', facts: 7 }] });
  expect(idsOf(gapsIn(await saved(books)))).toEqual(['backup-lacks-damaged']);
});

test('after a clearing, backups say what they lack until it is restored', async () => {
  const whole = await saved(await holding(TWO_CLASSES, ['kite']));
  const books = await holding([]);
  await restore(books, whole);
  await books.markbook.open('2b');
  await Promise.all([deleteDB('oware-records'), deleteDB('oware-pupils')]);
  await Promise.all([books.markbook.add('2b', MARK), books.logbook.refresh()]);

  const reloaded = await booksOf(await newTab());
  expect(tableFrom(reloaded.markbook.records.logs.get('2b'))[0].cells[0].shown.mark).toBe('alone');
  expect(gapsIn(await saved(reloaded))).toMatchObject([
    { id: 'backup-lacks-classes', values: { names: '3A' } },
    { id: 'backup-lacks-pupils' },
  ]);
  await restore(reloaded, whole);
  expect(gapsIn(await saved(reloaded))).toEqual([]);
});

describe('putting a class away', () => {
  const LINK = [{ type: 'link', pupil: 'Ama', profile: 'kite' }];

  test('its file holds it alone, with its pupils’ work, and brings it back unasked', async () => {
    const books = await holding(TWO_CLASSES, ['kite', 'drum']);
    await books.markbook.add('2b', LINK);
    const { logs } = books.markbook.records;
    const file = throughFile(await classFileOf(books, '2b', NOON));
    expect(JSON.stringify(file)).not.toMatch(/Esi|drum/);
    expect(file.pupils).toHaveLength(2);
    expect(await books.markbook.putAway('2b', file.records)).toBe(true);
    expect(JSON.stringify((await books.markbook.everything()).rows)).not.toMatch(/Ama|2B/);
    expect(erasedClassesIn(file, books.markbook.records)).toEqual([]);
    expect((await restored(books, file)).logs).toEqual(logs);
  });

  test('is refused if another tab has marked since the file was saved', async () => {
    const books = await holding(TWO_CLASSES);
    const file = await classFileOf(books, '2b', NOON);
    await (await newTab()).add('2b', MARK);
    expect(await books.markbook.putAway('2b', file.records)).toBe(false);
    expect((await newTab()).records.logs.get('2b')).toHaveLength(3);
  });

  test('keeps a mark that a stale tab makes afterwards, for its return', async () => {
    const [books, stale] = [await holding(TWO_CLASSES), await newTab()];
    const file = await classFileOf(books, '2b', NOON);
    await books.markbook.putAway('2b', file.records);
    await stale.add('2b', MARK);
    await stale.refresh();
    expect((await restored(books, file)).logs.get('2b')).toHaveLength(3);
  });
});

describe('the reminder', () => {
  const YEAR = 365;
  const timeOf = (day) => NOON + day * DAY_MS;
  const markOn = async (day) => (await newTab(() => timeOf(day))).add('2b', MARK);
  const isDueOn = async (day) => isBackupOverdue((await freshTab()).records, timeOf(day));
  async function backUpOn(day) {
    const books = await booksOf(await freshTab());
    await noteBackup(books.markbook, await backupOf(books, timeOf(day)));
  }

  test('comes five days after a change that no backup holds, in any class', async () => {
    await holding(TWO_CLASSES);
    expect([await isDueOn(4), await isDueOn(6)]).toEqual([false, true]);
    await backUpOn(1);
    expect(await isDueOn(90)).toBe(false);
  });

  test('comes after an edit of a set too, but not for one that was restored', async () => {
    const { markbook } = await holding([]);
    await markbook.keepSet('quiz', 'first');
    expect([await isDueOn(4), await isDueOn(6)]).toEqual([false, true]);
    await backUpOn(1);
    expect(await isDueOn(90)).toBe(false);
    await (await freshTab()).keepSet('quiz', 'second');
    expect(await isDueOn(6)).toBe(true);

    const file = await backupOf(await booksOf(await freshTab()), NOON);
    await restore(await holding([]), file);
    expect((await freshTab()).records.sets).toHaveLength(1);
    expect(await isDueOn(90)).toBe(false);
  });

  test('is not silenced by a mark made with the clock a year ahead', async () => {
    await holding(TWO_CLASSES);
    await backUpOn(0);
    await markOn(YEAR);
    expect(await isDueOn(6)).toBe(true);
    await backUpOn(6);
    expect(await isDueOn(20)).toBe(false);
    await markOn(20);
    expect([await isDueOn(24), await isDueOn(26)]).toEqual([false, true]);
  });

  test('is not silenced by a backup saved with the clock a year ahead', async () => {
    await holding(TWO_CLASSES);
    await backUpOn(YEAR);
    await markOn(1);
    expect([await isDueOn(5), await isDueOn(7)]).toEqual([false, true]);
  });

  test('does not ask for what was just restored', async () => {
    const backup = await saved(await holding(TWO_CLASSES));
    await restore(await holding([]), backup);
    await newTab();
    expect(await isDueOn(90)).toBe(false);
  });
});

test('a guest’s place comes back on an empty device, but not once its owner has gone on', async () => {
  const place = (step) => ({ type: 'in-progress', key: 'round', value: { step } }) as const;
  const books = await holding([], ['ama']);
  const { logbook } = books;
  await logbook.add(place(1));
  const backup = await saved(books);
  await logbook.giveTo('ama', () => true);
  await logbook.become('ama');
  await logbook.replace(
    logbook.work.filter(({ key }) => key),
    place(2),
  );
  expect((await restore(books, backup)).pupils.stored).toEqual([]);

  const empty = await holding([]);
  await restore(empty, backup);
  expect(empty.logbook.work).toMatchObject([place(1)]);
});
