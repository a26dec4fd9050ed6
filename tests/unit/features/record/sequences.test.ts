// Random days in a teacher's life, against a model that is only sets of actions.
import * as fc from 'fast-check';
import { deleteDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import {
  backupOf,
  classFileOf,
  gapsIn,
  noteBackup,
} from '../../../../src/features/record/model/backup.ts';
import { enrol } from '../../../../src/features/record/model/enrol.ts';
import { type Mark, MARKS } from '../../../../src/features/record/model/facts.ts';
import { Markbook } from '../../../../src/features/record/model/markbook.ts';
import { marking } from '../../../../src/features/record/model/marking.ts';
import { restore } from '../../../../src/features/record/model/restore.ts';
import { isBackupOverdue } from '../../../../src/features/record/model/summary.ts';
import { RECORD_DATABASE } from '../../../../src/features/record/ui/record-database.ts';
import { database } from '../../../../src/shared/ui/database.ts';
import { booksOf, DAY_MS, newDevice, newId, NOON, tableFrom, throughFile } from './school.ts';

/** One name added or one mark given. Their numbers are in the order of their making. */
interface Action {
  readonly number: number;
  readonly classId: string;
  readonly name?: string;
  readonly mark?: Mark;
}

class School {
  made = 0;
  started = 0;
  actions = new Set<Action>();
  /** The classes that each tab has opened. */
  tabs = [new Set<string>(), new Set<string>()];
  lastOpened?: string;
  lost = new Set<string>();
  away = new Set<string>();
  files: { actions: Action[]; lost: string[] }[] = [];
  /** Made since the last backup, and in no file since. */
  unsaved = new Set<Action>();

  get classes(): string[] {
    return [...new Set([...this.actions].map(({ classId }) => classId))].sort();
  }

  of(classId: string): Action[] {
    const all = [...this.actions].filter((action) => action.classId === classId);
    return all.sort((a, b) => a.number - b.number);
  }

  /** Each pupil's name and last mark. */
  table(classId: string): [string, Mark | undefined][] {
    const marks = new Map(this.of(classId).map(({ name, mark }) => [name, mark]));
    return [...marks].filter(([name]) => name);
  }

  do(action: Omit<Action, 'number'>): void {
    const done = { ...action, number: ++this.made };
    this.actions.add(done);
    this.unsaved.add(done);
  }

  keep(isKept: (classId: string) => boolean): void {
    this.actions = new Set([...this.actions].filter(({ classId }) => isKept(classId)));
  }
}

class Device {
  time = NOON;
  files = [];
  tabs = [this.newTab(), this.newTab()];

  now = () => (this.time += DAY_MS);

  newTab(): Markbook {
    const backend = database(RECORD_DATABASE);
    let isClosed = false;
    const watch = (listener) => backend.watch(() => isClosed || listener());
    const markbook = new Markbook({ backend: { ...backend, watch }, now: () => this.now(), newId });
    return Object.assign(markbook, { close: () => (isClosed = true) });
  }

  /** As the browser's messages between tabs would. */
  async settle(): Promise<void> {
    for (const tab of [...this.tabs, ...this.tabs]) await tab.refresh();
  }

  /** What the teacher would find in a new tab. */
  async found() {
    const tab = this.newTab();
    await tab.ready;
    const { classes, losses } = tab.records;
    const tables = [];
    for (const classId of [...classes.keys()].sort()) {
      await tab.open(classId);
      const rows = tableFrom(tab.records.logs.get(classId));
      const marks = rows.map(({ pupil, cells }) => [pupil.name, cells[0].shown?.mark]);
      tables.push([classes.get(classId).name, marks]);
    }
    tab.close();
    const isOverdue = isBackupOverdue(tab.records, this.time + 6 * DAY_MS);
    return { tables, lost: losses.map(({ name }) => name).sort(), isOverdue };
  }
}

type Step = (school: School, device: Device, choices) => Promise<void>;

const pick = <T>(items: readonly T[], number: number): T => items[number % items.length];

async function opened(school: School, device: Device, { tab, which }) {
  const [classId, markbook] = [pick(school.classes, which), device.tabs[tab]];
  school.tabs[tab].add((school.lastOpened = classId));
  await markbook.commit({ settings: { classId } });
  await markbook.open(classId);
  return { classId, markbook, table: tableFrom(markbook.records.logs.get(classId)) };
}

const startClass: Step = async (school, device, { tab }) => {
  const classId = `class ${++school.started}`;
  school.do({ classId });
  school.tabs[tab].add((school.lastOpened = classId));
  await device.tabs[tab].add(classId, [{ type: 'class', name: classId }]);
  await device.tabs[tab].commit({ settings: { classId } });
};

/** A list of the pupils who are there and one more, whose mark it may bring. */
const importList: Step = async (school, device, choices) => {
  const { classId, markbook, table } = await opened(school, device, choices);
  const [name, mark] = [`Pupil ${school.made}`, choices.which % 2 ? choices.mark : undefined];
  const listed = [
    ...school.table(classId).map(([name]) => ({ name, cells: [] })),
    { name, cells: mark ? [{ skill: 'counting', mark, note: '' }] : [] },
  ];
  school.do({ classId, name, mark });
  await markbook.add(classId, enrol(listed, table, newId).facts);
};

const giveMark: Step = async (school, device, choices) => {
  const { classId, markbook, table } = await opened(school, device, choices);
  if (table.length === 0) return;
  const [row, { mark }] = [pick(table, choices.pupil), choices];
  school.do({ classId, name: pick(school.table(classId), choices.pupil)[0], mark });
  await markbook.add(classId, marking(row, 'counting', mark, '2099-01-01'));
};

const backUp: Step = async (school, device, { tab }) => {
  const backup = await backupOf(await booksOf(device.tabs[tab]), device.now());
  await noteBackup(device.tabs[tab], backup);
  expect(gapsIn(backup).length > 0, 'says that it is not whole').toBe(school.lost.size > 0);
  device.files.push(throughFile(backup));
  school.files.push({ actions: [...school.actions], lost: [...school.lost] });
  school.unsaved.clear();
};

const putAway: Step = async (school, device, choices) => {
  const { classId, markbook } = await opened(school, device, choices);
  const file = throughFile(await classFileOf(await booksOf(markbook), classId, device.now()));
  expect(await markbook.putAway(classId, file.records)).toBe(true);
  device.files.push(file);
  school.files.push({ actions: school.of(classId), lost: [] });
  for (const action of school.of(classId)) school.unsaved.delete(action);
  school.keep((id) => id !== classId);
  school.away.add(classId);
};

/** The teacher says yes to every class that was put away. */
const restoreFile: Step = async (school, device, { tab, which }) => {
  const { actions, lost } = pick(school.files, which);
  const classes = actions.map(({ classId }) => classId);
  await restore(await booksOf(device.tabs[tab]), pick(device.files, which), classes);
  for (const action of actions) school.actions.add(action);
  for (const classId of classes) school.away.delete(classId);
  const isMissing = (id: string) => !school.classes.includes(id) && !school.away.has(id);
  school.lost = new Set([...school.lost, ...lost].filter(isMissing));
};

const reload: Step = async (school, device, { tab }) => {
  device.tabs[tab].close();
  device.tabs[tab] = device.newTab();
  school.tabs[tab] = new Set();
};

const clearStorage: Step = async (school) => {
  await deleteDB('oware-records');
  const isOpen = (classId: string) => school.tabs.some((tab) => tab.has(classId));
  for (const classId of school.classes) if (!isOpen(classId)) school.lost.add(classId);
  school.keep(isOpen);
  school.away.clear();
};

const always = () => true;
const hasClass = ({ classes }: School) => classes.length > 0;
const STEPS: [Step, (school: School) => boolean][] = [
  // Past six, a tab lets go of the class that it opened longest ago.
  [startClass, ({ started }) => started < 6],
  [importList, hasClass],
  [giveMark, hasClass],
  [giveMark, hasClass],
  [backUp, always],
  [putAway, hasClass],
  [restoreFile, ({ files }) => files.length > 0],
  [reload, always],
  [reload, always],
  [clearStorage, always],
];

const anyChoices = fc.record({
  tab: fc.nat(1),
  which: fc.nat(59),
  pupil: fc.nat(59),
  mark: fc.constantFrom(...MARKS),
});

const commandFor = ([step, check]: (typeof STEPS)[number]) =>
  anyChoices.map((choices): fc.AsyncCommand<School, Device> => ({
    check,
    toString: () => `${step.name} ${JSON.stringify(choices)}`,
    async run(school, device) {
      await step(school, device, choices);
      await device.settle();
      // A tab that has opened nothing reads the class that was opened last.
      for (const tab of school.tabs)
        if (tab.size === 0 && school.lastOpened) tab.add(school.lastOpened);

      const { tables, lost, isOverdue } = await device.found();
      expect(tables).toEqual(school.classes.map((id) => [id, school.table(id)]));
      expect(lost).toEqual([...school.lost].sort());
      if ([...school.unsaved].some((action) => school.actions.has(action))) {
        expect(isOverdue, 'reminds of what no file holds').toBe(true);
      }
    },
  }));

afterEach(() => vi.unstubAllGlobals());

test('no sequence of marks, lists, backups, tabs and clearings loses anything unsaid', async () => {
  const commands = fc.commands(STEPS.map(commandFor), { maxCommands: 40, size: 'max' });
  const holds = async (sequence) => {
    newDevice();
    const real = new Device();
    await real.settle();
    await fc.asyncModelRun(() => ({ model: new School(), real }), sequence);
  };
  await fc.assert(fc.asyncProperty(commands, holds), { numRuns: 60 });
});
