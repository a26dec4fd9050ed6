import { existsSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { BuiltSite } from '../../src/build/built-site.ts';
import { assetsOf, weightOfFiles } from '../../src/build/weights.ts';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const site = new BuiltSite('dist');
const files = existsSync(site.folder) ? site.files() : [];
const pages = files.filter((file) => file.endsWith('.html'));

/** Pages share a tab in batches, because opening one costs more than checking a page. */
const BATCH = 8;

/** Axe takes a second a page, and a translated lesson or plan has the English one's markup. */
const REPEATS_MARKUP = /^(?!en\/)\w+\/(lessons|plans)\/(?!sowing|exchange)/;

// The 404 page asks for its script in several folders, and only one has it.
test.use({ viewport: { width: 320, height: 568 }, expectedErrors: /404.*assets\/not-found\./ });

const survey = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    const content = (selector: string) => document.querySelector(selector)?.getAttribute('content');
    const links = document.querySelectorAll<HTMLAnchorElement>('a[href]:not(svg a), link[href]');
    return {
      overflow: document.documentElement.scrollWidth - innerWidth,
      inlineScripts: document.querySelectorAll('script:not([src], [type$=json])').length,
      headings: document.querySelectorAll('h1').length,
      description: content('meta[name=description]'),
      policy: content('meta[http-equiv=Content-Security-Policy]'),
      alternates: [...document.querySelectorAll('link[rel=alternate]')].map((link) =>
        link.getAttribute('hreflang'),
      ),
      links: [...new Set([...links].map((link) => link.href))],
      ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
    };
  });

function isDead(link: string, top: string, here: string, ids: string[]): boolean {
  const { origin, pathname, hash } = new URL(link);
  if (origin !== new URL(top).origin || link.startsWith('blob:')) return false;
  const file = decodeURIComponent((origin + pathname).replace(top, ''));
  if (!files.includes(file)) return true;
  // A hash with a value in it is a page's settings, not a place.
  if (!/^#[\w-]+$/.test(hash)) return false;
  // So is one at which the page opens as one screen.
  const [, opens] = /data-opens="(#[^"]+)"/.exec(site.text(file)) ?? [];
  if (opens && RegExp(opens).test(hash)) return false;
  const id = hash.slice(1);
  return file === here ? !ids.includes(id) : !site.text(file).includes(`id="${id}"`);
}

for (let first = 0; first < pages.length; first += BATCH) {
  const batch = pages.slice(first, first + BATCH);
  const long = batch.some((file) => /^en\/[^/]+$/.test(file)) ? '' : ' @long';

  test(`every page is sound: ${batch[0]} to ${batch.at(-1)}${long}`, async ({ page, baseURL }) => {
    for (const file of batch) {
      await page.goto(file);
      const found = await survey(page);
      const dead = found.links.filter((link) => isDead(link, String(baseURL), file, found.ids));
      expect.soft(dead, `dead links in ${file}`).toEqual([]);
      expect.soft(found.overflow, `sideways scroll in ${file}`).toBeLessThanOrEqual(0);
      expect.soft(found, file).toMatchObject({
        inlineScripts: 0,
        headings: 1,
        description: expect.stringMatching(/\S/),
        policy: expect.stringContaining("default-src 'self'"),
        alternates: LANGUAGES,
      });
      if (!REPEATS_MARKUP.test(file)) await expectAccessible(page);
    }
  });
}

test('every language has the same pages', () => {
  const [first, ...others] = LANGUAGES.map((language) =>
    pages
      .filter((file) => file.startsWith(`${language}/`))
      .map((file) => file.replace(language, '')),
  );
  expect(first).toContain('/index.html');
  for (const other of others) expect(other).toEqual(first);
});

test('every address that was released is still there', () => {
  const released = readFileSync('tests/fixtures/addresses-1.txt', 'utf8').trim().split('\n');
  expect(released.filter((address) => !files.includes(address))).toEqual([]);
});

test('after one lesson, any other needs only its page and a few small scripts', () => {
  for (const language of LANGUAGES) {
    const lessons = pages.filter((file) => file.startsWith(`${language}/lessons/`));
    const isShared = (file) => lessons.every((lesson) => assetsOf(site, lesson).includes(file));
    for (const lesson of lessons) {
      const own = assetsOf(site, lesson).filter((file) => !isShared(file));
      expect(
        own.filter((file) => !file.endsWith('.js')),
        lesson,
      ).toEqual([]);
      expect(weightOfFiles(site, own), lesson).toBeLessThan(14_000);
      expect(site.gzippedSize(lesson), lesson).toBeLessThan(25_000);
    }
  }
});
