import type { Locator, Page } from '@playwright/test';
import { readLessons } from '../../src/features/lessons/content/lessons.ts';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const house = (page: Page, name: string): Locator =>
  page.locator('oware-board').getByRole('button', { name });

/** Lets a whole move be sown without waiting for it. */
const finishMove = (page: Page): Promise<void> => page.clock.runFor(15_000);

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.goto('en/index.html');
});

test('taps sow each side in turn, up to a capture', async ({ page }) => {
  await house(page, 'Their house a').tap({ force: true });
  await expect(page.getByText('That row must wait.')).toBeVisible();

  for (const name of ['Your house A', 'Their house c', 'Your house C', 'Their house b']) {
    await house(page, name).tap();
    await finishMove(page);
  }
  await expect(house(page, 'Their store')).toHaveAccessibleName(/ 2 seeds/);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Start again' }).tap();
  await expect(house(page, '4 seeds')).toHaveCount(12);
});

test('the keyboard sows a house, and the focus stays on it', async ({ page }) => {
  await house(page, 'Your house A').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await finishMove(page);
  await expect(house(page, 'Your house B')).toBeFocused();
  await expect(house(page, 'Your house B')).toHaveText('0');
  await expect(house(page, 'with a ring')).toHaveCount(6);
});

test('the first door leads to the path, where every lesson has a picture', async ({ page }) => {
  await page.locator('[data-door=learn]').tap();
  await expect(page.locator('.stop').first()).toBeInViewport();
  const links = page.locator('.stop a:has(svg)');
  const lessons = await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  expect(lessons).toEqual(readLessons().map(({ id }) => `../en/lessons/${id}.html`));
});

test('a phone’s first screen has the child’s picture and the way to a lesson', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  for (const language of LANGUAGES) {
    await page.goto(`${language}/index.html`);
    for (const part of ['button.profile-chip', '.next-step', 'oware-board .wood']) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
  }
});
