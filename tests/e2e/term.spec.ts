import { expect, expectAccessible, fileUrl, test } from './fixtures.ts';
import { missPeriod, openWeekPack, periodCard, planTerm, showWeek } from './journeys/calendar.ts';
import { pasteClass, untilSaved } from './journeys/record.ts';
import { printedPages } from './printed-pages.ts';

test('a class keeps its term, and a colleague’s replaces it only when asked', async ({ page }) => {
  const shown = page.locator('.term-picker option:checked');
  await page.goto('en/record.html');
  await pasteClass(page, ['Adwoa Asante', 'Yaw Darko']);
  await untilSaved(page);
  await page.goto('en/term.html');
  await planTerm(page, 6);
  await expect(periodCard(page, 1)).toContainText(/Today[^]*Start check/);
  await missPeriod(page, 2);
  await expect(periodCard(page, 2)).toContainText('No group loses a lesson');
  await expect(periodCard(page, 3).getByRole('link')).toHaveAttribute(
    'href',
    'teach.html?lesson=board&level=1',
  );
  const link = page.getByLabel('This calendar’s link');
  await expect(link).toHaveValue(/\?edition=2&weeks=6&periods=5&groups=count,add&missed=2$/);
  await expect(page.locator('.term-share')).toContainText('won’t open on another');
  await expectAccessible(page);

  await page.goto('en/term.html?weeks=9&periods=3&groups=tens,algebra');
  await expect(page.getByRole('alert')).toContainText('“algebra”');
  await missPeriod(page, 1);
  await page.getByRole('link', { name: 'My own calendar' }).click();
  await expect(shown).toHaveText('Week 1 of 6');
  await periodCard(page, 2).getByRole('button', { name: 'Not missed' }).click();
  await expect(link).not.toHaveValue(/missed/);

  await page.goBack();
  await page.getByRole('link', { name: 'Use it for my class' }).click();
  await expect(page.locator('.term-form')).toContainText('2B already has a calendar');
  await page.getByRole('button', { name: 'Replace the calendar' }).click();
  await expect(page).toHaveURL(/term\.html$/);
  await page.reload();
  await expect(shown).toHaveText('Week 1 of 9');
});

test('the longest term prints on two pages, and a pack holds one week', async ({ page }) => {
  const term =
    'weeks=15&periods=5&groups=count,add,tens,multiply&changes=41-add-tens-multiply-beyond';
  await page.goto(fileUrl(`fr/term.html?${term}`));
  await showWeek(page, 8);
  await expect(page.locator('.term-ahead').last().locator('td').last()).not.toBeEmpty();
  expect([await printedPages(page, 'A4'), await printedPages(page, 'Letter')]).toEqual([2, 2]);

  const lessons = await page.locator('.term-work [data-does=teach]').count();
  await openWeekPack(page);
  await expect(page.locator('.pack .plan')).toHaveCount(lessons);
  await expect(page.locator('.pack-check li')).toHaveCount(8);
  expect(await printedPages(page)).toBeLessThanOrEqual(3 + 2 * lessons);
  await expectAccessible(page);
});

test('a week with no lesson prints no blank page', async ({ page }) => {
  await page.goto('en/term.html?weeks=6&periods=2&groups=count&week=6&view=pack');
  await expect(page.locator('.pack-check li')).toHaveCount(8);
  expect(await printedPages(page)).toBe(1);
});
