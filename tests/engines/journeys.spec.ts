import { writeFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import writeXlsxFile from 'write-excel-file/universal';
import { nextTask } from '../e2e/journeys/lesson.ts';
import { type Engine, oldChromium, oldFirefox, webKit } from './engines.ts';
import { Visitor } from './visitor.ts';

const ENGINES: Record<string, () => Promise<Engine>> = {
  WebKit: () => webKit({ width: 480, height: 800 }),
  'old Chromium upright': () => oldChromium({ width: 360, height: 640 }),
  'old Chromium sideways': () => oldChromium({ width: 640, height: 360 }),
  ...(process.env.OLD_FIREFOX && { 'old Firefox': () => oldFirefox({ width: 1280, height: 730 }) }),
};

async function doTask(visitor: Visitor, card: string, task): Promise<void> {
  const place = (name) => visitor.tap(`${card} [data-place="${name}"]`);
  if (task.by === 'tap') return place(task.place);
  if (task.by === 'guess') return place(0);
  if (task.by === 'house') return place(task.solution[0]);
  if (task.by === 'houses') for (const house of task.solution) await place(house);
  else if (task.by === 'hands') for (const tap of task.taps) await place(tap);
  else for (const key of String(task.solution[0])) await visitor.tap(`${card} .key`, key);
  await visitor.tap(`${card} [data-do=check]`);
}

async function finishLesson(visitor: Visitor): Promise<void> {
  await visitor.open('fr/lessons/sowing.html');
  const cards = await visitor.run(() =>
    [...document.querySelectorAll('[data-activity]')].map(({ id }) => `#${id}`),
  );
  for (const card of cards) {
    for (let task; (task = await nextTask(visitor.find(card)));) {
      await visitor.expectAllWell();
      await doTask(visitor, card, task);
    }
    await visitor.see(`${card}[data-done]`);
  }
  await visitor.run(() => window.owareLogbook.refresh().then(() => true));
  await visitor.open('fr/index.html');
  await visitor.see('[data-lesson=sowing][data-state=done]');
  await visitor.tap('[data-opens=path-add]');
  await visitor.see('#path-add:checked');
  await visitor.tap('#path-multiply');
  await visitor.see('#path-multiply:checked');
}

async function playGame(visitor: Visitor): Promise<void> {
  await visitor.open('fr/play.html');
  await visitor.see('oware-board');
  await visitor.tap('[data-do=menu]');
  // On a wide screen these stand beside the board.
  if (!(await visitor.has('.play-menu [name=pace]'))) await visitor.tap('[data-do=close-menu]');
  await visitor.tap('[name=pace][value=instant]');
  await visitor.tap('.play-panel [data-do=new]');
  await visitor.tap('oware-setup [name=level][value="4"]');
  await visitor.tap('oware-setup [name=preset][value=first-to-10]');
  await visitor.tap('[data-do=start]');
  const open = 'oware-match :is(.house[aria-disabled=false], .primary:not([aria-disabled]))';
  while ((await visitor.see(open), !(await visitor.has('[data-do=review]')))) {
    await visitor.expectAllWell();
    await visitor.tap(open);
  }
  await visitor.tap('.tools [data-do=again]');
  await visitor.see('oware-match .house[aria-disabled=false]');
}

async function startClass(visitor: Visitor): Promise<void> {
  await visitor.open('en/record.html');
  await visitor.tap('oware-list-import textarea');
  await visitor.engine.type('Adwoa Asante\nYaw Darko');
  await visitor.tap('oware-list-import .primary');
  await visitor.see('oware-list-import .listed-names');
  await visitor.tap('oware-list-import .primary');
  await visitor.tap('.class-bar [href="#view=mark"]');
}

/** Its reader unpacks with what the browser has, which differs among old ones. */
async function openWorkbook(visitor: Visitor): Promise<void> {
  const workbook = await writeXlsxFile([['Name'], ['Adwoa Asante'], ['Yaw Darko']]).toBlob();
  await visitor.open('en/record.html');
  await visitor.see('oware-list-import [type=file]');
  await visitor.run(
    (bytes) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([new Uint8Array(bytes)], 'class.xlsx'));
      const field = document.querySelector('oware-list-import [type=file]');
      Object.assign(field, { files: chosen.files }).dispatchEvent(new Event('change'));
    },
    [...new Uint8Array(await workbook.arrayBuffer())],
  );
  await visitor.see('.listed-names');
  const listed = await visitor.find('.listed-names').evaluate(({ textContent }) => textContent);
  expect(listed).toContain('Yaw Darko');
}

const ALONE = '[aria-label="Yaw Darko, alone"]';

async function markPupil(visitor: Visitor): Promise<void> {
  await startClass(visitor);
  await visitor.tap(ALONE);
  await visitor.see(`${ALONE}[aria-pressed=true]`);
  const table = visitor.find('oware-record');
  await expect.poll(() => table.evaluate(({ markbook }) => markbook.hasUnsaved)).toBe(false);
  await visitor.expectAllWell();
  await visitor.open('en/record.html#view=mark');
  await visitor.see(`${ALONE}[aria-pressed=true]`);
  await visitor.tap('.pupil-name');
  await visitor.see('.record-dialog[open] textarea');
}

async function seeBoards(visitor: Visitor): Promise<void> {
  const pages = ['index.html', 'rules.html', 'lessons/think-ahead.html', 'puzzles.html#chain-2'];
  for (const address of [...pages, 'show.html']) {
    await visitor.open(`hu/${address}`);
    await visitor.see(':is(oware-board, oware-hands) .wood');
    await visitor.expectAllWell();
  }
  await visitor.tap('[data-do=full-screen]');
  await visitor.see('oware-show[filling]');
  const overflow = ({ scrollHeight, clientHeight }) => scrollHeight - clientHeight;
  await expect.poll(() => visitor.find('oware-show').evaluate(overflow)).toBe(0);
}

/** A test with a browser of its own. A failure leaves a picture of the page. */
function visit(title: string, start: () => Promise<Engine>, journey): void {
  test(title, async () => {
    const visitor = new Visitor(await start());
    try {
      await journey(visitor);
      await visitor.expectAllWell();
    } catch (fault) {
      await writeFile(test.info().outputPath('page.png'), await visitor.engine.picture());
      throw fault;
    } finally {
      await visitor.engine.close();
    }
  });
}

for (const [name, start] of Object.entries(ENGINES)) {
  visit(`${name}: a lesson is finished, and remembered`, start, finishLesson);
  visit(`${name}: a game is played to its end`, start, playGame);
  visit(`${name}: a class is started, and a mark kept`, start, markPupil);
  visit(`${name}: a workbook is read`, start, openWorkbook);
  visit(`${name}: every board keeps to its room`, start, seeBoards);
}

visit(
  'old Chromium warns before it leaves a mark that is not saved',
  ENGINES['old Chromium upright'],
  async (visitor: Visitor) => {
    await startClass(visitor);
    await visitor.run(() => {
      IDBDatabase.prototype.transaction = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await visitor.tap(ALONE);
    await visitor.see(`${ALONE}[aria-pressed=true]`);
    const warning = visitor.engine.page.waitForEvent('dialog', { timeout: 30_000 });
    await visitor.run(() => void setTimeout(() => location.reload()));
    expect((await warning).type()).toBe('beforeunload');
  },
);
