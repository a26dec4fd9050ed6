import { readLessons } from '../../src/features/lessons/content/lessons.ts';
import { expect, test } from './fixtures.ts';
import { scan, textOfPages } from './poppler.ts';

test('every lesson prints its boards and none of its controls', async ({ page }) => {
  await page.emulateMedia({ media: 'print' });
  for (const { id, activities } of readLessons()) {
    await page.goto(`en/lessons/${id}.html`);
    const pictured = page.locator('[data-activity]', {
      has: page.locator(':is(.oware, .figure, .squares):visible'),
    });
    await expect(pictured, id).toHaveCount(Object.keys(activities).length);
    await expect(
      page.locator(':is(.button, oware-pad, input, select, nav):visible'),
      id,
    ).toHaveCount(0);
  }
});

test('a printed lesson keeps its questions and its margins', async ({ page }) => {
  await page.goto('fr/lessons/landing.html');
  const questions = await page.locator('[data-activity] .task p').allInnerTexts();
  const pdf = await page.pdf({ format: 'A4' });
  const printed = textOfPages(pdf).join('').replace(/\s/g, '');
  expect(questions.length).toBeGreaterThan(2);
  for (const question of questions) expect(printed).toContain(question.replace(/\s/g, ''));
  for (const { margin } of scan(pdf)) expect(margin).toBeGreaterThan(10);
});
