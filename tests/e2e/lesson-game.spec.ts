import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import { buttonIn, placeIn } from './journeys/lesson.ts';
import { reloadOnceSaved } from './journeys/play.ts';
import { addPlayers, become, resultsOf } from './journeys/pupil.ts';

const gameOn = (page: Page) => page.locator('#game');

test.use({ viewport: { width: 360, height: 560 } });
test.beforeEach(({ page }) => page.clock.install());

/** Runs the page's clock until both players' turns have been shown. */
async function watchTurns(page: Page): Promise<void> {
  do await page.clock.runFor(3000);
  while ((await page.locator('#game:is([data-asking], [data-done])').count()) === 0);
}

for (const [lesson, scores] of [
  ['board', /You have 1\d\./],
  ['landing', /You have 4\./],
  ['chains', /You have 1\d\./],
] as const) {
  test(`the game of ${lesson} is won by keyboard, and Again deals another`, async ({ page }) => {
    await page.goto(`en/lessons/${lesson}.html#game`);
    const game = gameOn(page);
    await expect(game).toHaveAttribute('data-asking');
    const first = await game.locator('oware-board').ariaSnapshot();

    while ((await game.getAttribute('data-done')) === null) {
      await buttonIn(game, 'hint').press('Enter');
      await game.locator('.house.ringed').press('Enter');
      await watchTurns(page);
    }
    await expect(game.locator('.task')).toContainText('You win!');
    await expect(game.locator('.note')).toContainText(scores);
    await expect(buttonIn(game, 'next')).toBeFocused();
    await expect(buttonIn(game, 'next')).toBeInViewport({ ratio: 1 });
    expect(await resultsOf(page, 'guest')).toEqual([]);

    await buttonIn(game, 'restart').click();
    await expect(game).toHaveAttribute('data-asking');
    expect(await game.locator('oware-board').ariaSnapshot()).not.toBe(first);
    if (lesson === 'landing') await expectAccessible(page);
  });
}

test('a game outlasts a reload in mid-move, and belongs to one child', async ({ page }) => {
  await page.goto('en/lessons/compare.html');
  await addPlayers(page);
  const game = gameOn(page);
  const sitDown = async (child: string) => {
    await become(page, child);
    await page.evaluate(() => (location.hash = 'game'));
  };
  await sitDown('Ama');
  await placeIn(game, 0).dblclick();
  await reloadOnceSaved(page);
  await expect(game.locator('.note')).toContainText('13 more to the flag');
  await expect(game.getByRole('img', { name: 'Turns left: 4' })).toBeVisible();

  await sitDown('Kofi');
  await expect(game.locator('.note')).toContainText('20 more to the flag');
  await placeIn(game, 1).click();
  await sitDown('Ama');
  await expect(game.locator('.note')).toContainText('13 more to the flag');
});
