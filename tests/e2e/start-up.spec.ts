// The first moments of a page, with its scripts held back as a slow line would hold them.
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';

const PAGES = [
  'en/index.html',
  'en/lessons/sowing.html',
  'fr/lessons/board.html',
  'hu/lessons/race.html',
  'fr/play.html',
  'hu/practice.html',
  'en/puzzles.html',
  'fr/rules.html',
  'hu/show.html',
  'en/print.html',
  'fr/planner.html',
  'hu/record.html',
  'fr/teachers.html',
  'hu/teach.html?lesson=sowing',
  'en/offline.html',
];

/** The first paint waits for the early script, as it does for the styles. */
const DEFERRED_SCRIPTS = /\/assets\/(?!early\.).*\.js$/;

const frames = (page: Page, count: number) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Opens a page, and lets its scripts through only once it has been painted without them. */
async function openSlowly(page: Page, address: string): Promise<void> {
  const { promise: painted, resolve } = Promise.withResolvers();
  await page.route(DEFERRED_SCRIPTS, (route) => painted.then(() => route.continue()));
  await page.goto(address, { waitUntil: 'commit' });
  await page.waitForFunction(
    () => document.readyState !== 'loading' && performance.getEntriesByType('paint').length > 0,
  );
  resolve();
  await page.waitForLoadState();
  await page.unrouteAll({ behavior: 'wait' });
}

const stills = (page: Page) => page.locator('[data-activity] .still-board');

const whatShifted = (page: Page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer
      .takeRecords()
      .flatMap(({ sources }) => sources.map(({ node }) => node?.outerHTML?.slice(0, 80)));
  });

for (const viewport of [
  { width: 360, height: 560 },
  { width: 1280, height: 650 },
]) {
  test(`nothing moves when the scripts arrive, at ${viewport.width} px @long`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const address of PAGES) {
      await openSlowly(page, address);
      await expect(stills(page)).toHaveCount(0);
      await page.evaluate(() => window.owareLogbook?.ready);
      await frames(page, 5);
      expect.soft(await whatShifted(page), address).toEqual([]);
    }
  });
}

test.describe('on a phone too busy to draw a frame', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => (IntersectionObserver.prototype.observe = () => {})),
  );

  test('only the card nearest the screen wakes at first', async ({ page }) => {
    await page.goto('en/lessons/sowing.html');
    await expect(page.locator('[data-activity]').first().locator('oware-board')).toBeVisible();
    await expect(page.locator('oware-board')).toHaveCount(1);
  });

  test('a tap on a card that is still asleep is not lost', async ({ page }) => {
    await page.goto('en/rules.html');
    await page.locator('oware-board').waitFor();
    const card = page.locator('[data-activity]').last();
    const still = card.locator('.still-board [data-place="0"]');
    await still.scrollIntoViewIfNeeded();
    const { x, y } = await still.boundingBox();
    await card.evaluate((host) =>
      host.addEventListener('oware-pick', ({ detail }) => (host.dataset.picked = detail)),
    );
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(card).toHaveAttribute('data-picked', '0');
  });
});
