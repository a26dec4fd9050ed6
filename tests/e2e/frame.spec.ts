import { expect, expectAccessible, fileUrl, test } from './fixtures.ts';

test('the first page offers each language @core', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: /Magyar/ }).click();
  await expect(page).toHaveURL(/\/hu\/index\.html$/);
  await expect(page.locator('html')).toHaveAttribute('lang', 'hu');
});

test('switching language keeps the page and its settings', async ({ page }) => {
  await page.goto(fileUrl('en/licences.html?level=2#main'));
  await page.locator('summary', { hasText: 'Menu' }).click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Français' }).click();
  await expect(page).toHaveURL(fileUrl('fr/licences.html?level=2#main'));
});

test('the seeds in a bar lead to the same work in another language', async ({ page }) => {
  for (const work of ['puzzles.html#capture-2', 'practice.html?skill=adding']) {
    await page.goto(fileUrl(`en/${work}`));
    await page.locator('.step-seeds').click();
    await page.getByRole('link', { name: 'Magyar' }).click();
    await expect(page).toHaveURL(fileUrl(`hu/${work}`));
  }
});

test('the keyboard can skip the header, and close its menu', async ({ page }) => {
  await page.goto('en/licences.html');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to the page' })).toBeFocused();
  await expect(page.getByRole('link', { name: 'Skip to the page' })).toBeInViewport();
  for (const key of ['Tab', 'Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  await expect(page.getByRole('link', { name: 'Learn', exact: true })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('link', { name: 'Learn', exact: true })).toBeHidden();
  await expect(page.locator('summary', { hasText: 'Menu' })).toBeFocused();
});

test('both weights of both cuts of the font load from a memory stick @core', async ({ page }) => {
  await page.goto(fileUrl('hu/licences.html'));
  await expect
    .poll(() => page.evaluate(() => Array.from(document.fonts, ({ status }) => status)))
    .toEqual(Array(4).fill('loaded'));
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('the menu still opens and leads on', async ({ page }) => {
    await page.goto('en/licences.html');
    await page.locator('summary', { hasText: 'Menu' }).click();
    await page.getByRole('link', { name: 'Magyar' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Licencek');
  });
});

test.describe('at an address that does not exist', () => {
  test.use({ expectedErrors: /status of 404/ });

  for (const address of ['gone.html', 'en/gone', 'de/lessons/gone.html', 'de/lessons/gone/']) {
    test(`the 404 page at ${address} is styled, and leads back into the right folder`, async ({
      page,
      baseURL,
    }) => {
      const response = await page.goto(address);
      expect(response?.status()).toBe(404);
      await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(253, 248, 239)');
      await expect(page.getByRole('link', { name: /Français/ })).toHaveAttribute(
        'href',
        `${baseURL}fr/index.html`,
      );
    });
  }
});
