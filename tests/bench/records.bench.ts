// The recording table of the built site in Chromium, with the processor slowed four times.
import { existsSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/find-program.ts';
import { SKILLS } from '../../src/exercises/model/skills.ts';
import { MARKS } from '../../src/features/record/model/facts.ts';
import { range } from '../../src/shared/lists.ts';
import { host } from '../e2e/host.ts';

const SLOWDOWN = 4;
const OPENINGS = 3;
const TAPS = 20;
const VIEWS = [
  { view: 'mark', viewport: { width: 360, height: 640 } },
  { view: 'table', viewport: { width: 1280, height: 800 } },
];

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** A class with every cell marked, each mark a change of its own, as a year's use would leave it. */
function backupOf(size: number): Buffer {
  const pupils = range(1, size).map((number) => `Pupil ${number}`);
  const actions = [
    [{ type: 'class', name: 'Full' }],
    pupils.map((name) => ({ type: 'pupil', pupil: name, name })),
    ...SKILLS.flatMap((skill) =>
      pupils.map((pupil, index) => [{ type: 'mark', pupil, skill, mark: MARKS[index % 2] }]),
    ),
  ];
  const stamp = { format: 1, classId: 'full', day: '2026-03-09' };
  const changes = actions.map((facts, at) => ({ ...stamp, id: `c${at}`, at, facts }));
  const rest = { savedAt: Date.now(), erasures: [], pupils: { format: 1, facts: [] } };
  return Buffer.from(JSON.stringify({ app: 'oware-lessons', format: 1, changes, ...rest }));
}

/** Notes the moment just after the first frame that holds the whole class. */
function watchForClass(size: number): void {
  const look = () => {
    const isThere = document.querySelector('[role=grid] tbody')?.children.length === size;
    if (isThere) setTimeout(() => (window.openedAt = performance.now()));
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
  // A key's own time stamp, to just after the frame that follows it.
  addEventListener('keydown', ({ timeStamp }) => {
    window.shownAfter = new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
    );
  });
}

async function timeOpening(page: Page): Promise<number> {
  const times = [];
  for (let run = 0; run < OPENINGS; run++) {
    await page.reload();
    times.push(await (await page.waitForFunction(() => window.openedAt)).jsonValue());
  }
  return median(times);
}

async function timeMarks(page: Page): Promise<number[]> {
  await page.locator('[role=grid] td button').first().focus();
  const times = [];
  for (let tap = 0; tap < TAPS; tap++) {
    await page.keyboard.press('3');
    times.push(await page.evaluate(() => window.shownAfter));
    await page.waitForFunction(() => !document.querySelector('oware-record').markbook.hasUnsaved);
  }
  const shown = '[aria-pressed=true][data-mark=alone], .class-table button[data-mark=alone]';
  if ((await page.locator(shown).count()) !== TAPS) throw new Error('A mark did not show');
  return times;
}

async function measure(browser, url: string, { view, viewport }, size: number) {
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(watchForClass, size);
  await page.goto(`${url}en/record.html#view=files`);
  const file = { name: 'backup.json', mimeType: '', buffer: backupOf(size) };
  await page.getByLabel('Restore a backup').setInputFiles(file);
  await page.getByText('The backup is restored.').waitFor();
  await page.goto(`${url}en/record.html#view=${view}`);

  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const opening = await timeOpening(page);
  const marks = size === 100 ? await timeMarks(page) : [];
  await page.close();
  return { opening, marks };
}

export default async function recordSpeed() {
  if (!existsSync('dist/en/record.html')) return console.log('Run npm run build first.');
  const site = await host('dist');
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    for (const layout of VIEWS) {
      const small = await measure(browser, site.url, layout, 100);
      const large = await measure(browser, site.url, layout, 1000);
      const [typical, worst] = [median(small.marks), Math.max(...small.marks)].map(Math.round);
      const ratio = (large.opening / small.opening).toFixed(1);
      console.log(
        `${layout.view} view, ${layout.viewport.width} px: a mark shows in ${typical} ms`,
        `(slowest ${worst}; target 100). 100 pupils open in ${Math.round(small.opening)} ms,`,
        `1,000 in ${Math.round(large.opening)} ms: ${ratio} times as long (target 12).`,
      );
    }
  } finally {
    await browser.close();
    await site.stop();
  }
}
