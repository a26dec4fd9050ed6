// Weight and speed of the built site, beside a bare page. Argument: how many visits to each page.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/find-program.ts';
import { BuiltSite } from '../../src/build/built-site.ts';
import { bundleAlone } from '../../src/build/bundler.ts';
import { copyWeight } from '../../src/build/offline.ts';
import {
  assetsOfStart,
  assetsOfVisit,
  kilobytes,
  weigh,
  weightOfFiles,
} from '../../src/build/weights.ts';
import { range } from '../../src/shared/lists.ts';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';
import { host } from '../e2e/host.ts';
import { nextTask, placeIn } from '../e2e/journeys/lesson.ts';
import { SLOW_PHONE, type Timings, timingsOf, touch, visit } from './slow-phone.ts';

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

async function writeBarePage(): Promise<BuiltSite> {
  const bare = new BuiltSite(mkdtempSync(join(tmpdir(), 'oware-bare-')));
  bare.write('page.js', await bundleAlone('tests/bench/bare-page.ts'));
  bare.write('404.html', '');
  bare.write(
    'index.html',
    '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><script defer src="page.js"></script>',
  );
  return bare;
}

const heaviest = (site: BuiltSite, pages: string[]): string =>
  pages.reduce((a, b) => (weigh(site, b) > weigh(site, a) ? b : a));

function printWeights(site: BuiltSite, bare: BuiltSite): void {
  const script = bare.gzippedSize('page.js');
  const total = script + bare.gzippedSize('index.html');
  const rows = { 'bare page': { total: kilobytes(total), script: kilobytes(script) } };
  const inLanguages = site.pages().filter((page) => page.includes('/'));
  const kinds = Map.groupBy(inLanguages, (page) => page.split(/[/.]/)[1]);
  for (const [kind, pages] of kinds) {
    const page = heaviest(site, pages);
    const scripts = assetsOfVisit(site, page).filter((file) => file.endsWith('.js'));
    const [total, script] = [weigh(site, page), weightOfFiles(site, scripts)].map(kilobytes);
    Object.assign(rows, { [kind]: { total, script, scripts: scripts.length } });
  }
  console.log('First visit, gzipped: the heaviest page of each kind, in any language');
  console.table(rows);
  const lessons = site.pages().filter((page) => page.includes('/lessons/'));
  const starts = lessons.map((page) => weigh(site, page, assetsOfStart));
  console.log(
    `A lesson up to its first tap: ${kilobytes(Math.min(...starts))} to ${kilobytes(Math.max(...starts))}`,
  );
  for (const language of LANGUAGES) {
    const { pages, pdfs } = copyWeight(site, language);
    console.log(`Offline copy, ${language}: ${kilobytes(pages)}, and ${kilobytes(pdfs)} of PDFs`);
  }
}

/** Each of these taps through one sowing, and gives the number of taps. */
type Sowing = (page: Page) => Promise<number>;

const sowOnBarePage: Sowing = async (page) => {
  for (const house of range(4, 8)) await touch(placeIn(page, house));
  return 5;
};

const sowInLesson: Sowing = async (page) => {
  const activity = page.locator('[data-activity=corner]');
  let taps = 0;
  for (let task = await nextTask(activity); task; task = await nextTask(activity), taps++) {
    await touch(placeIn(activity, task.place));
  }
  return taps;
};

interface Subject {
  readonly url: string;
  readonly sow?: Sowing;
}

interface Visit extends Omit<Timings, 'taps'> {
  readonly taps: number[];
}

async function measure(browser: Browser, { url, sow }: Subject): Promise<Visit> {
  const page = await visit(browser, url);
  const count = (await sow?.(page)) ?? 0;
  // The browser reports a paint or a tap some frames after it.
  await page.waitForTimeout(500);
  const timings = await timingsOf(page);
  const slow = Object.values(timings.taps);
  await page.close();
  return { ...timings, taps: range(0, count - 1).map((index) => slow[index] ?? 16) };
}

function summary(visits: Visit[], bare: Visit[]) {
  const middle = (some: Visit[], part: keyof Visit) => median(some.map((one) => Number(one[part])));
  const taps = visits.flatMap((one) => one.taps);
  return {
    'first paint': Math.round(middle(visits, 'firstPaint')),
    'answers a tap': Math.round(middle(visits, 'answered')),
    'x bare': Number((middle(visits, 'answered') / middle(bare, 'answered')).toFixed(2)),
    'worst shift': Number(Math.max(...visits.map((one) => one.layoutShift)).toFixed(4)),
    ...(taps.length > 0 && { 'tap to paint': median(taps), 'slowest tap': Math.max(...taps) }),
  };
}

const heaviestLesson = (site: BuiltSite): string =>
  heaviest(
    site,
    site.pages().filter((page) => page.includes('/lessons/')),
  );

const OTHER_PAGES = [
  'en/index.html',
  'en/play.html',
  'en/puzzles.html#capture-1',
  'en/practice.html?skill=counting',
  'en/show.html',
];

export default async function pages([rounds = '7']: string[]) {
  if (!existsSync('dist'))
    execFileSync(process.execPath, ['node_modules/astro/bin/astro.mjs', 'build']);
  const [site, bare] = [new BuiltSite('dist'), await writeBarePage()];
  printWeights(site, bare);

  const [siteHost, bareHost] = await Promise.all([host(site.folder), host(bare.folder)]);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const at = (page: string, sow?: Sowing) => [page, { url: siteHost.url + page, sow }] as const;
  const subjects = new Map<string, Subject>([
    ['bare page', { url: bareHost.url, sow: sowOnBarePage }],
    at('en/lessons/sowing.html', sowInLesson),
    ...['en/lessons/board.html', heaviestLesson(site), ...OTHER_PAGES].map((page) => at(page)),
  ]);
  // Each page has a visit in turn, so that a machine's slow minute falls on all alike.
  const visits = new Map([...subjects.keys()].map((name) => [name, [] as Visit[]]));
  for (let round = 0; round < Number(rounds); round++) {
    for (const [name, subject] of subjects) visits.get(name).push(await measure(browser, subject));
  }
  console.log(
    `\nMilliseconds, median of ${rounds} first visits: ${SLOW_PHONE}, Chromium ${browser.version()}`,
  );
  const rows = [...visits].map(([name, own]) => [name, summary(own, visits.get('bare page'))]);
  console.table(Object.fromEntries(rows));
  await Promise.all([browser.close(), siteHost.stop(), bareHost.stop()]);
  rmSync(bare.folder, { recursive: true });
}
