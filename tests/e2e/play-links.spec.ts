import { formatMatch } from '../../src/features/play/model/notation.ts';
import { matchOf, prolonged } from '../unit/features/play/matches.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import {
  house,
  listedMoves,
  note,
  offer,
  openMenu,
  playFrom,
  reloadOnceSaved,
  title,
  tool,
} from './journeys/play.ts';

test('a game survives a reload, and its link replays it without harming it', async ({ page }) => {
  await playFrom(page, 'moves=Ff');
  await openMenu(page);
  await page.getByText('Share this game').tap();
  const link = await page.getByLabel('Link to these moves').inputValue();
  await expect(page.getByText('the link won’t open on another')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Copy the link' })).toBeVisible();
  await page.keyboard.press('Escape');
  await house(page, 'B').tap();
  await reloadOnceSaved(page);
  await expect(listedMoves(page)).toHaveText(['F', 'f', 'B']);

  await page.goto(link);
  await expect(title(page)).toHaveText('Move 0 of 2');
  await tool(page, 'roll').tap();
  await expect(title(page)).toHaveText('Move 2 of 2');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Back to my game' }).tap();
  await expect(listedMoves(page)).toHaveText(['F', 'f', 'B']);
});

test('a replayed game stays in the address in another language', async ({ page }) => {
  await page.goto('en/play.html#moves=Ff');
  await expect(title(page)).toHaveText('Move 0 of 2');
  await openMenu(page);
  await page.locator('.play-menu').getByRole('link', { name: 'Magyar' }).tap();
  await expect(page).toHaveURL(/hu\/play.html#moves=Ff$/);
});

test('a broken link says what is wrong, as text, and leaves a game to play', async ({ page }) => {
  await page.goto('en/play.html#moves=FaF');
  await expect(note(page)).toContainText('Move 3 is F, which is empty by then.');
  await page.goto('en/play.html#game=1&level=<b>9');
  await expect(note(page)).toContainText('“level” can’t be “<b>9”.');
  await expect(title(page)).toContainText('Your turn');
});

test('a link that was cut short says so', async ({ page }) => {
  await page.goto('en/play.html#gam');
  await expect(note(page)).toContainText('It was cut short.');
  await page.goto('en/play.html#game=1&len');
  await expect(note(page)).toContainText('may have been cut short');
});

test.describe('a percent-encoded link opens', () => {
  test.use({ expectedErrors: /404/ });
  for (const hash of ['#', '%23']) {
    test(`after ${hash}`, async ({ page }) => {
      await page.goto(`en/play.html${hash}${encodeURIComponent('game=1&length=2&moves=Ff')}`);
      await expect(title(page)).toHaveText('Move 0 of 2');
    });
  }
});

test('a game of 1,000 moves opens, is saved, ends and is reviewed', async ({ page }) => {
  await playFrom(page, formatMatch(prolonged(matchOf('game=1&finish=last-seed'), 1000)));
  await reloadOnceSaved(page);
  await expect(listedMoves(page)).toHaveCount(1000);
  await openMenu(page);
  await page.locator('.play-menu [data-do=agree]').tap();
  await tool(page, 'next').tap();
  await offer(page, 'review').tap();
  await expect(page.locator('oware-review oware-exercise')).toBeVisible();
});

test('a double tap on New game does not start one', async ({ page }) => {
  await playFrom(page, 'moves=Ff');
  await openMenu(page);
  await page.locator('.play-menu [data-do=new]').dblclick({ delay: 50 });
  await expect(page.getByRole('dialog', { name: 'New game' })).toBeVisible();
  await expect(listedMoves(page)).toHaveText(['F', 'f']);
});

test('a tab that comes back into view takes up the game that another has played', async ({
  page,
  context,
}) => {
  await playFrom(page, 'moves=F');
  const other = await context.newPage();
  await playFrom(other, 'moves=FfB');
  await reloadOnceSaved(other);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(listedMoves(page)).toHaveText(['F', 'f', 'B']);
});
