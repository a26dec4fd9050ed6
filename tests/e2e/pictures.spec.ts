import type { Page } from '@playwright/test';
import type { BoardView } from '../../src/board/model/board-view.ts';
import { startPosition } from '../../src/rules/index.ts';
import { expect, test } from './fixtures.ts';
import { doTask, nextTask, placeIn } from './journeys/lesson.ts';

test.skip(
  process.platform !== 'linux',
  'The pictures are of Linux, and others draw letters differently',
);

test.use({ viewport: { width: 360, height: 560 } });

test.beforeEach(({ page }) => page.clock.setFixedTime('2026-03-02T09:00:00Z'));

/** The edges of shapes and letters may be smoothed another way, but no seed or button may move. */
const ALIKE = { threshold: 0.2, maxDiffPixels: 20, stylePath: 'tests/e2e/pictures/steady.css' };

async function openActivity(page: Page, lesson: string, activity: string) {
  await page.goto(`en/lessons/${lesson}.html#${activity}`);
  const host = page.locator(`[data-activity="${activity}"]`);
  await nextTask(host);
  return host;
}

/** A board by itself, over a page that has its script and its styles. */
async function drawBoard(page: Page, width: number, view: BoardView) {
  await page.setViewportSize({ width, height: 560 });
  await openActivity(page, 'sowing', 'corner');
  await page.evaluate((view) => {
    const board = Object.assign(document.createElement('oware-board'), { id: 'alone', view });
    document.body.append(board);
  }, view);
  return page.locator('#alone');
}

test('the board at the start looks as it did', async ({ page }) => {
  const board = await drawBoard(page, 360, { board: startPosition(), letters: true, arrows: true });
  await expect(board).toHaveScreenshot('start.png', ALIKE);
});

test('a wide board with a house of 30 and full stores looks as it did', async ({ page }) => {
  const houses = [0, 1, 30, 2, 3, 5, 6, 7, 10, 11, 15, 20];
  const view = { board: { houses, stores: { south: 48, north: 25 } }, starred: [2], ringed: [8] };
  await expect(await drawBoard(page, 560, view)).toHaveScreenshot('full.png', ALIKE);
});

test('a sowing that is half done looks as it did', async ({ page }) => {
  const host = await openActivity(page, 'sowing', 'corner');
  for (let tap = 0; tap < 3; tap++) await doTask(host, await nextTask(host));
  await expect(host.locator('.hand b')).toHaveText('2');
  await expect(host).toHaveScreenshot('sowing.png', ALIKE);
});

test('a question with its pad looks as it did', async ({ page }) => {
  const host = await openActivity(page, 'score', 'read');
  await host.locator('[data-key="1"]').tap();
  await expect(host).toHaveScreenshot('pad.png', ALIKE);
});

test('seeds that are dealt by hand look as they did', async ({ page }) => {
  const host = await openActivity(page, 'groups', 'share');
  for (const house of [1, 2, 1]) await placeIn(host, house).tap();
  await expect(host.locator('.sentence')).toHaveText('2 + 1 = 3');
  await expect(host).toHaveScreenshot('hands.png', ALIKE);
});
