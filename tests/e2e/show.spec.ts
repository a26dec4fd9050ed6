import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';

const CHAIN = '3-1-0-5-2-4-1-2-1-6-0-3-12-8-S';

const button = (page: Page, name: string): Locator => page.getByRole('button', { name });

test('a move is stepped through with the arrows and a clicker @core', async ({ page }) => {
  await page.goto(`en/show.html?position=${CHAIN}`);
  await button(page, 'South’s house A').focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect(page).toHaveURL(/move=D$/);

  for (const key of ['ArrowRight', 'PageDown', 'PageDown', 'PageUp']) {
    await page.keyboard.press(key);
  }
  await expect(button(page, 'South’s house E, 3 seeds')).toBeVisible();
  await expect(button(page, 'South’s house F, 4 seeds')).toBeVisible();
  for (let press = 0; press < 20; press++) await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('status')).toContainText('12 + 7 = 19');

  await button(page, 'Hide numerals').click();
  await expect(page.locator('oware-show')).not.toContainText(/\d/);
  await page.reload();
  await expect(button(page, 'Show numerals')).toBeVisible();
  await expect(button(page, 'South’s house D, with a star')).toBeVisible();
});

test('a position is set up by tapping, and lands in the address', async ({ page }) => {
  await page.goto('fr/show.html');
  await button(page, 'Modifier').click();
  await expect(button(page, 'Terminé')).toBeFocused();
  await page.locator('[data-place="0"]').tap();
  await expect(page.getByRole('status')).toContainText('Les 48 graines');
  await button(page, 'Vider le plateau').click();
  await page.locator('[data-place="1"]').tap();
  await page.getByLabel('+5').check();
  await page.locator('[data-place="north"]').tap();
  await expect(page).toHaveURL(/position=0-1-0-0-0-0-0-0-0-0-0-0-0-5-S$/);
  await expectAccessible(page);
});

test('a faulty address is explained over the nearest board', async ({ page }) => {
  await page.goto('en/show.html?position=1-2-3&move=<i>');
  await expect(page.getByRole('status')).toContainText(/it has 3\..*“<i>”/);
  await expect(button(page, 'South’s house C, 3 seeds')).toBeVisible();
});

for (const [width, height] of [
  [1024, 768],
  [1280, 650],
  [1920, 1080],
  [360, 640],
  [640, 360],
] as const) {
  test(`full screen shows everything at ${width} × ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`hu/show.html?position=${CHAIN}&move=D`);
    await page.locator('[data-do=full-screen]').click();
    for (const part of ['.show-caption', '.wood', '.show-tools']) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    await page.keyboard.press('Escape');
    await expect(page.locator('oware-show')).not.toHaveAttribute('filling');
  });
}

test('the keyboard can’t reach what the full screen covers, with no need of `inert`', async ({
  page,
}) => {
  await page.goto('en/show.html');
  await page.locator('[data-do=full-screen]').click();
  await expect(page.locator('.site-name')).toBeHidden();
  await page.locator('[data-do=full-screen]').click();
  await expect(page.locator('.site-name')).toBeVisible();
});
