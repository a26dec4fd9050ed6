import { readLessons } from '../../src/features/lessons/content/lessons.ts';
import { expect, test } from './fixtures.ts';
import { finishLesson } from './journeys/lesson.ts';

const lessons = readLessons();
const visits = [
  ...lessons.map((lesson) => ['en', lesson]),
  ['fr', lessons.find(({ id }) => id === 'capture')],
  ['hu', lessons.find(({ id }) => id === 'laps')],
];

for (const [language, { id, activities }] of visits) {
  const core = language === 'en' && id === 'sowing' ? ' @core' : '';
  test(`every activity of ${language}/${id} can be finished${core}`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 560 });
    await page.goto(`${language}/lessons/${id}.html`);
    await page.evaluate(() => {
      window.heights = new Set();
      const watcher = new ResizeObserver((cards) =>
        cards.forEach(({ target }) => window.heights.add(`${target.id}: ${target.offsetHeight}`)),
      );
      document
        .querySelectorAll('[data-activity]:not([modes])')
        .forEach((card) => watcher.observe(card));
    });

    await finishLesson(page);

    await expect(page.locator('[data-activity][data-done]')).toHaveCount(
      Object.keys(activities).length,
    );
    const heights = await page.evaluate(() => [...window.heights]);
    expect(heights.filter((height) => height.split(': ')[1] > 560)).toEqual([]);
  });
}
