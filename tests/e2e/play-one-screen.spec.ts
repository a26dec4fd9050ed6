import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { count } from './journeys/activities.ts';
import { expectOnOneScreen } from './journeys/one-screen.ts';
import { countWithMe, house, hurry, note, offer, playFrom, tool } from './journeys/play.ts';

const PHONE = { width: 360, height: 560 };
const LAPTOP = { width: 1280, height: 650 };
const LAP = 'position=12-2-2-2-3-3-4-4-4-4-4-4-0-0-S';
const CHAIN = 'position=3-1-0-5-2-0-1-2-1-6-4-3-12-8-S';
const STALLED = 'level=5&moves=AaBfDeEdEaBeCeDbDfDeFeBcFbBfBdEcCbEaAaEc';
const WITH_TWO_MOMENTS = 'moves=EfBdBeFaDcCbAaF';

/** Gives a check that all is in sight, with the board and the large button where they first were. */
function steadyCheck(page: Page): () => Promise<void> {
  let first;
  return async () => {
    await expectOnOneScreen(page);
    const parts = await page.locator('oware-match :is(.wood, .way-on)').all();
    const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
    expect(boxes).toEqual((first ??= boxes));
  };
}

for (const [language, viewport] of [
  ['en', PHONE],
  ['fr', PHONE],
  ['hu', PHONE],
  ['fr', LAPTOP],
] as const) {
  test.describe(`in ${language} at ${viewport.width} by ${viewport.height}${language === 'hu' ? '' : ' @long'}`, () => {
    test.use({ viewport });

    test('a whole First to 10 stays on one screen, and one tap starts another', async ({
      page,
    }) => {
      const check = steadyCheck(page);
      await page.goto(`${language}/play.html`);
      await hurry(page);
      const open = page.locator('oware-match :is(.house[aria-disabled=false], .primary)');
      while (
        (await open.first().waitFor(), await check(), await offer(page, 'review').isHidden())
      ) {
        await open.last().click();
      }
      await tool(page, 'again').click();
      await expect(page.locator('.scoreboard b')).toHaveText(['0', '0']);
      await check();
    });

    test('so do a lap, a hint, both questions, an offer and a broken link', async ({ page }) => {
      const check = steadyCheck(page);
      await playFrom(page, LAP, language);
      await countWithMe(page);
      await house(page, 'A').click();
      await check();
      await count(page, false);
      await expect(tool(page, 'next')).toBeVisible();
      await check();
      await tool(page, 'next').click();
      await expect(note(page).locator('.slip')).toBeVisible();
      await check();

      await playFrom(page, CHAIN, language);
      await expect(offer(page, 'earlier')).toBeVisible();
      await check();
      await tool(page, 'hint').click();
      await expect(note(page).locator('.hint')).toBeVisible();
      await check();
      await house(page, 'D').click();
      await expect(page.locator('.pad .sentence')).toContainText(/12\s\+\s7\s=/);
      await check();
      await count(page, false);
      await check();

      await playFrom(page, STALLED, language);
      await expect(offer(page, 'stop')).toBeVisible();
      await check();
      await page.goto(`${language}/play.html#game=1&length=9&moves=Ff`);
      await expect(note(page).locator('.slip')).toBeVisible();
      await check();
    });

    test('so do a replay and a review, which leads on and back to the game', async ({ page }) => {
      const check = steadyCheck(page);
      await page.goto(`${language}/play.html#${WITH_TWO_MOMENTS}`);
      await hurry(page);
      for (const step of ['forward', 'last']) {
        await check();
        await tool(page, step).click();
      }
      await check();
      await offer(page, 'take-over').click();
      await check();
      await offer(page, 'review').click();

      const puzzle = page.locator('oware-review oware-exercise');
      const next = puzzle.locator('[data-do=next]');
      for (const isLast of [false, true]) {
        await expect(puzzle).toHaveAttribute('data-asking');
        await expect(page.locator('[data-do=skip]')).toBeEnabled({ enabled: !isLast });
        await expectOnOneScreen(page);
        const [answer] = await puzzle.evaluate((host) => host.exercise.solution);
        await puzzle.locator(`[data-place="${answer}"]`).click();
        while (await page.locator('oware-review oware-exercise:not([data-asking])').count()) {
          await expectOnOneScreen(page);
          await next.click();
        }
      }
      await expect(tool(page, 'again')).toBeFocused();
      await check();
    });
  });
}
