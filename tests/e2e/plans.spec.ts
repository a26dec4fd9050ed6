import { readLessons } from '../../src/features/lessons/content/lessons.ts';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';
import { expect, test } from './fixtures.ts';
import { printedPages } from './printed-pages.ts';

for (const language of LANGUAGES) {
  test(`every plan in ${language} prints on two pages of A4 or Letter @long`, async ({ page }) => {
    test.slow();
    for (const { id } of readLessons()) {
      await page.goto(`${language}/plans/${id}.html`);
      for (const format of ['A4', 'Letter']) {
        expect.soft(await printedPages(page, format), `${id} on ${format}`).toBe(2);
      }
    }
  });
}

test('a teacher goes from the guide to a plan, and shows its position', async ({ page }) => {
  await page.goto('en/teachers.html');
  await page.locator('#plans-add').check();
  await page.getByRole('link', { name: '11. Chains' }).click();
  await expect(page.locator('[data-part=demonstration]')).toContainText('2 + 3 + 2 = 7');
  await expect(page.locator('[data-materials]')).toContainText('60 pupils: 15 boards, 720 seeds');
  await page.getByRole('link', { name: 'Show this to the class' }).first().click();
  await expect(page.getByRole('button', { name: 'South’s house D, 5 seeds' })).toBeVisible();
});
