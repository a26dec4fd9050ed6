// The zip that the site offers, unzipped into a folder with an awkward name and opened as files.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { STICK_ZIP } from '../../src/features/offline/model/stick-link.ts';
import { expect, fileUrl, test } from './fixtures.ts';
import { finishActivity } from './journeys/lesson.ts';
import { playGame } from './journeys/play.ts';
import { solvePuzzle } from './journeys/puzzle.ts';
import { markAPupil } from './journeys/record.ts';
import { unzip } from './unzip.ts';

const follow = async (page: Page, link: string): Promise<void> => {
  // One screen has no menu, but its way out leads to a page that has.
  const leave = page.getByRole('link', { name: 'Leave' });
  if (await leave.isVisible()) await leave.click();
  await page.locator('.site-menu summary').click();
  await page.locator('.site-menu').getByRole('link', { name: link, exact: true }).click();
};

const deadLinks = async (page: Page): Promise<string[]> =>
  (await page.locator('a[href]').evaluateAll((links) => links.map(({ href }) => href))).filter(
    (href) => href.startsWith('file:') && !existsSync(fileURLToPath(href)),
  );

test('the offline page offers the zip with its size', async ({ page }) => {
  await page.goto('fr/offline.html');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: /Télécharger le zip \(\d+(,\d)?\sMo\)/ }).click();
  const copy = unzip(await (await download).path(), test.info().outputPath('copy'));
  expect(copy.files()).toEqual(expect.arrayContaining(['index.html', 'hu/lessons/laps.html']));
});

test('everything works from a memory stick @core', async ({ page }, info) => {
  const { folder } = unzip(`dist/${STICK_ZIP}`, info.outputPath('Clé USB (2) #1'));
  await page.goto(fileUrl('index.html', folder));
  await page.getByRole('link', { name: /English/ }).click();

  await page.locator('#lessons a[href$="sowing.html"]').click();
  await finishActivity(page.locator('oware-guide').nth(1));
  await finishActivity(page.locator('oware-exercise').first());

  await follow(page, 'Puzzles');
  await solvePuzzle(page);
  await follow(page, 'Play');
  await playGame(page);

  await follow(page, 'Print');
  await page.evaluate(() => (window.print = () => document.body.classList.add('printed')));
  await page.getByRole('button', { name: 'Print Rule card' }).click();
  await expect(page.locator('.printed .print-tray svg').first()).toContainText('How to play Oware');
  expect(await deadLinks(page)).toEqual([]);

  await page.goto(fileUrl('en/record.html', folder));
  await markAPupil(page);

  await page.getByRole('contentinfo').getByRole('link', { name: 'Use it offline' }).click();
  await expect(page.locator('oware-save-offline')).toContainText('already works');
  expect(await deadLinks(page)).toEqual([]);
});
