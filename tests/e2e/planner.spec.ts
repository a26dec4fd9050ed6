import { LEVELS } from '../../src/exercises/model/skills.ts';
import { readLessons } from '../../src/features/lessons/content/lessons.ts';
import { expect, expectAccessible, fileUrl, test } from './fixtures.ts';
import { printedPages } from './printed-pages.ts';

test('a teacher plans for a class and sends the address to a colleague @core', async ({ page }) => {
  await page.goto('en/planner.html');
  await page.getByLabel('Pupils', { exact: true }).fill('60');
  await page.getByLabel('Minutes in a period').fill('60');
  await page.getByLabel('Level 2').check();
  await page.getByLabel('A printer').check();
  await page.getByRole('checkbox', { name: 'The last seed' }).check();
  const earlier = page.getByRole('button', { name: 'Teach “The last seed” earlier' });
  await earlier.press('Enter');
  await expect(earlier).toBeFocused();

  const address = await page.getByLabel('Send this address').inputValue();
  expect(address).toBe(page.url());
  expect(address).toContain('&pupils=60&levels=1,2&minutes=60&have=printer&lessons=landing,board');
  await page.goto(address);
  await expect(page.locator('.pack-materials')).toContainText(/15 boards\s*720 seeds/);
  await expect(page.locator('.pack-cover')).toContainText('30 copies');
  await expect(page.locator('.pack-pdfs')).toHaveText('Board on one sheet · 15 copies');
  await expect(page.locator('.pack-pdfs a')).toHaveAttribute('href', 'sheets/board-a4.pdf');
  await expect(page.locator('.pack .plan-title')).toHaveText(['The last seed', 'The board']);
  await expect(page.locator('.pack .record-sheet tbody tr')).toHaveCount(60);

  await page.getByText('The last seed: the plan, and 2 worksheets with keys').click();
  const plan = page.locator('.pack .plan').first();
  await expect(plan).toBeVisible();
  await expect(plan.locator('[data-materials]')).toContainText(/^For 60 pupils: 15 boards/);
  await expect(plan.locator('[data-part=play] .plan-minutes')).toHaveText('31 min');
  await page.getByText('The recording table', { exact: true }).click();
  await expectAccessible(page);
});

for (const paper of ['a4', 'letter']) {
  test(`a folded pack prints whole on ${paper}, from a memory stick`, async ({ page }) => {
    await page.goto(
      fileUrl(
        `fr/planner.html?pupils=20&levels=1,3&have=printer&lessons=landing,think-ahead&paper=${paper}`,
      ),
    );
    await expect(page.locator('.pack .plan')).toHaveCount(2);
    const sheets = await page.locator('.pack .sheet').count();
    // For each lesson and level, one page to cut in half, and its key.
    expect(sheets).toBe(8);
    const [cover, plans, recordingSheet] = [1, 4, 1];
    expect(await printedPages(page)).toBe(cover + plans + sheets + recordingSheet);
  });
}

test('the whole course has a worksheet and key for each level, and fits a phone', async ({
  page,
}) => {
  const ids = readLessons().map(({ id }) => id);
  await page.goto(`hu/planner.html?levels=${LEVELS}&lessons=${ids}&have=screen,phones`);
  await expect(page.locator('.pack .plan')).toHaveCount(ids.length);
  const counts = await page
    .locator('.pack-sheets')
    .evaluateAll((lessons) => lessons.map((sheets) => sheets.childElementCount));
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(2 * LEVELS.length);

  await page.setViewportSize({ width: 320, height: 640 });
  await page
    .locator('.pack details')
    .evaluateAll((all) => all.map((part) => part.toggleAttribute('open')));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('bad values are explained, and the nearest are used', async ({ page }) => {
  await page.goto('en/planner.html?pupils=900&lessons=<b>chess</b>,landing');
  await expect(page.getByRole('alert')).toContainText('The pack uses the nearest, 200');
  await expect(page.getByRole('alert')).toContainText('“<b>chess</b>”');
  await expect(page.locator('.pack .plan-title')).toHaveText(['The last seed']);

  const pupils = page.getByLabel('Pupils', { exact: true });
  await pupils.fill('0');
  await pupils.press('Enter');
  await expect(pupils).toHaveValue('1');
  await expect(page.getByRole('alert')).toHaveText(
    'Pupils: “0” is not a whole number from 1 to 200. The pack uses the nearest, 1.',
  );
  await page.getByRole('checkbox', { name: 'The last seed' }).uncheck();
  await expect(page.getByText('Tick at least one lesson')).toBeVisible();
});
