// Years of use against a few weeks', in the built site, with the processor slowed four times.
import { existsSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/find-program.ts';
import { SKILLS } from '../../src/exercises/model/skills.ts';
import { writeBackup } from '../../src/features/record/model/backup-file.ts';
import { MARKS } from '../../src/features/record/model/facts.ts';
import { range } from '../../src/shared/lists.ts';
import { newId } from '../../src/shared/ui/new-id.ts';
import { host } from '../e2e/host.ts';
import { answerRight } from '../e2e/journeys/pupil.ts';

const SLOWDOWN = 4;
const CLASS_SIZE = 60;

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1];
const stamped = (row, index: number) => ({ ...row, id: newId(), at: index, order: index });

function workOf(attempts: number, children: number) {
  const profiles = range(1, children).map((number) => ({
    type: 'profile',
    profile: `child-${number}`,
    picture: 'fish',
    name: `Child ${number}`,
  }));
  const tries = range(1, attempts).map((number) => ({
    type: 'attempt',
    profile: `child-${1 + (number % children)}`,
    source: 'practice',
    // All but the first skill, so that every case is asked that one's easiest questions.
    skill: SKILLS[1 + (Math.floor(number / children) % (SKILLS.length - 1))],
    kind: 'any',
    level: 1,
    result: number % 7 ? 'alone' : 'wrong',
    question: newId(),
  }));
  return { pupils: [...profiles, ...tries].map(stamped) };
}

/** Every cell is marked, each by a change of its own. */
function classesOf(count: number) {
  const changes = range(1, count).flatMap((number) => {
    const pupils = range(1, CLASS_SIZE).map(newId);
    return [
      [{ type: 'class', name: `Class ${number}` }],
      pupils.map((pupil, index) => ({ type: 'pupil', pupil, name: `Pupil ${index}` })),
      ...SKILLS.flatMap((skill) =>
        pupils.map((pupil, index) => [{ type: 'mark', pupil, skill, mark: MARKS[index % 3] }]),
      ),
    ].map((facts) => ({ type: 'change', classId: `class-${number}`, day: '2026-03-09', facts }));
  });
  return { records: changes.map(stamped) };
}

/** Runs in each page from its start. Every time ends just after a frame. */
function watch(): void {
  window.afterFrame = (start) =>
    new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))),
    );
  window.opened = new Promise((resolve) => {
    const look = () =>
      document.querySelector('[data-asking], [role=grid] tbody tr')
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    look();
  });
  // From the tap that gives an answer until that answer is stored.
  let tappedAt = 0;
  addEventListener('click', ({ timeStamp }) => (tappedAt = timeStamp), true);
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    if (values[0]?.type === 'attempt' && tappedAt) {
      const start = tappedAt;
      this.transaction.addEventListener('complete', () =>
        window.onAnswered?.(window.afterFrame(start)),
      );
    }
    return put.apply(this, values);
  };
}

async function timeAnswer(page: Page): Promise<number> {
  await page.evaluate(() => {
    window.answered = new Promise((resolve) => (window.onAnswered = resolve));
  });
  await answerRight(page.locator('oware-exercise'));
  return page.evaluate(() => window.answered);
}

const timeReturn = (page: Page): Promise<number> =>
  page.locator('oware-record').evaluate(async ({ markbook }) => {
    const start = performance.now();
    await new Promise((resolve) => {
      markbook.subscribe(() => markbook.rows === rows || resolve());
      const { rows } = markbook;
      document.dispatchEvent(new Event('visibilitychange'));
    });
    return window.afterFrame(start);
  });

const PRACTICE = { address: 'en/practice.html?skill=counting', second: ['an answer', timeAnswer] };
const FEW_ATTEMPTS = ['500 attempts, 30 children', () => workOf(500, 30)];

const PARTS = {
  pupils: {
    ...PRACTICE,
    runs: 5,
    cases: [FEW_ATTEMPTS, ['50,000 attempts, 30 children', () => workOf(50_000, 30), 'target 2']],
  },
  'one-child': {
    ...PRACTICE,
    runs: 1,
    cases: [FEW_ATTEMPTS, ['50,000 attempts, one child', () => workOf(50_000, 1), 'no target']],
  },
  classes: {
    runs: 5,
    address: 'en/record.html#view=mark',
    second: ['returning to the tab', timeReturn],
    cases: [
      ['6 classes', () => classesOf(6)],
      ['60 classes', () => classesOf(60), 'target 2'],
    ],
  },
};

/** Fills a device as a teacher would, by restoring a backup. */
async function fill(page: Page, url: string, rows: object): Promise<string> {
  const text = writeBackup({ savedAt: Date.now(), lacks: [], records: [], pupils: [], ...rows });
  await page.goto(`${url}en/record.html#view=files`);
  const start = performance.now();
  const file = { name: 'backup.json', mimeType: '', buffer: Buffer.from(text) };
  await page.getByLabel('Restore a backup').setInputFiles(file);
  await page.getByText('The backup is restored.').waitFor();
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  await page.evaluate(() => window.owareLogbook.set('profile', 'child-1'));
  return `backup ${(text.length / 2 ** 20).toFixed(2)} MB, restored in ${seconds} s unslowed`;
}

/** Each case has a port, and so a storage, of its own. They are measured in turns. */
async function measure({ address, second: [second, timeSecond], runs, cases }): Promise<void> {
  // Unlike a private window, this keeps its databases on the disk.
  const context = await chromium.launchPersistentContext('', {
    executablePath: findChromium(),
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  const devices = [];
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(90_000);
    await page.addInitScript(watch);
    for (const [name, rows, target] of cases) {
      const device = { name, target, site: await host('dist'), openings: [], seconds: [] };
      devices.push(device);
      console.log(`${name}: ${await fill(page, device.site.url, rows())}`);
    }
    const session = await context.newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    for (let run = 0; run < runs; run++) {
      for (const { site, openings, seconds } of devices) {
        await page.goto(site.url + address);
        openings.push(await page.evaluate(() => window.opened));
        seconds.push(await timeSecond(page));
      }
    }
  } finally {
    await context.close();
    await Promise.all(devices.map(({ site }) => site.stop()));
  }

  const [small] = devices;
  for (const device of devices) {
    const figure = (key: string): string => {
      const [time, base] = [median(device[key]), median(small[key])];
      const ratio =
        device === small ? '' : ` (${(time / base).toFixed(2)} times; ${device.target})`;
      return `${Math.round(time)} ms${ratio}`;
    };
    console.log(`${device.name}: opening ${figure('openings')}, ${second} ${figure('seconds')}`);
  }
}

/** Takes the names of some parts, or else measures them all. */
export default async function years(names: string[]) {
  if (!existsSync('dist/en/record.html')) return console.log('Run npm run build first.');
  for (const [name, part] of Object.entries(PARTS)) {
    if (names.length === 0 || names.includes(name)) await measure(part);
  }
}
