// The course as four units: on the path, in practice and among the plans.
import type { Page } from '@playwright/test';
import { SKILLS_OF, UNITS } from '../../src/exercises/model/units.ts';
import { firstCourseRows } from '../unit/pupil/first-course.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { unfold } from './journeys/fold.ts';
import { answerRight, become, plantWork } from './journeys/pupil.ts';

test.use({ viewport: { width: 360, height: 560 } });

/** Every set of tabs on the page shows this unit. */
const expectOpen = (page: Page, unit: string) =>
  expect
    .poll(() =>
      page
        .locator('.unit > input:checked')
        .evaluateAll((tabs) => [...new Set(tabs.map(({ value }) => value))]),
    )
    .toEqual([unit]);

const LISTS = [
  ['index.html', 'path', '.stop'],
  ['practice.html', 'skills', '.skills li'],
  ['teachers.html', 'plans', '.plan-list li'],
  ['teachers.html', 'curriculum', '.curriculum tbody tr'],
];

for (const [address, name, item] of LISTS) {
  test(`a phone shows the ${name} six at a time`, async ({ page }) => {
    await page.goto(`hu/${address}`);
    if (name === 'skills') await unfold(page);
    for (const unit of UNITS) {
      await page.locator(`#${name}-${unit}`).tap();
      await expect(page.locator(`${item}:visible`)).toHaveCount(6);
      await expect(page.locator(`[data-unit=${unit}] ${item}:visible`)).toHaveCount(6);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await expectAccessible(page);
  });
}

test('the path opens on each child’s unit, and a tapped one outlasts Back and a reload', async ({
  page,
}) => {
  const started = { type: 'activity', lesson: 'chains', activity: 'check', done: 1, of: 3 };
  await plantWork(page, [{ ...started, id: 'chains', at: 2e12, profile: 'ama' }]);
  await page.goto('en/index.html');
  await expectOpen(page, 'add');

  await page.locator('#path-multiply').tap();
  await page.locator('[data-lesson=groups] a').tap();
  await expect(page).toHaveURL(/lessons\/groups\.html/);
  await page.goBack();
  await expectOpen(page, 'multiply');
  await page.reload();
  await expectOpen(page, 'multiply');

  await become(page, 'Kite');
  await expectOpen(page, 'count');
});

test('the end of a unit’s road leads to the top of the next', async ({ page }) => {
  await page.goto('en/index.html');
  await page.getByRole('button', { name: 'Unit 2: Adding and taking away' }).tap();
  await expectOpen(page, 'add');
  await expect(page.locator('[data-lesson=capture]')).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator('#path-add')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expectOpen(page, 'tens');
});

test('a child who finished the first twelve keeps every star, and is led to a new lesson', async ({
  page,
}) => {
  await plantWork(page, firstCourseRows());
  await page.goto('en/index.html');
  await expect(page.locator('.stop[data-state=mastered]')).toHaveCount(12);
  await expect(page.locator('#lessons [data-seed][data-state=mastered]')).toHaveCount(12);
  await expect(page.locator('[data-growth=flower]')).toHaveCount(12);
  await expect(page.locator('.stop[data-next]:visible')).toHaveAttribute(
    'data-lesson',
    'hidden-seeds',
  );
  await page.getByRole('link', { name: 'A new lesson for you' }).tap();
  await expect(page).toHaveURL(/lessons\/hidden-seeds\.html/);
});

for (const unit of UNITS) {
  test(`each skill of the unit ${unit} is practised from its tile, and Back returns there @long`, async ({
    page,
  }) => {
    await page.goto('en/practice.html');
    await unfold(page);
    await page.locator(`#skills-${unit}`).tap();
    const card = page.locator('oware-exercise');
    for (const skill of SKILLS_OF[unit]) {
      const tile = page.locator(`.skills [data-skill=${skill}] a`);
      await tile.tap();
      await answerRight(card);
      const last = () => window.owareLogbook.work.findLast(({ type }) => type === 'attempt');
      expect(await page.evaluate(last)).toMatchObject({ skill, result: 'alone' });
      await page.goBack();
      await expect(tile).toBeFocused();
    }
    await page.reload();
    await expectOpen(page, unit);
  });
}

test('the teachers’ page opens on the unit of the last plan or tab', async ({ page }) => {
  await page.goto('en/plans/score.html');
  await page.goto('en/teachers.html');
  await expectOpen(page, 'tens');
  await page.locator('#plans-add').tap();
  await page.reload();
  await expectOpen(page, 'add');
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('the tabs still lead to every unit', async ({ page }) => {
    await page.goto('en/index.html');
    await expect(page.locator('[data-lesson=laps]')).toBeHidden();
    await page.locator('#path-multiply').click();
    await expect(page.locator('[data-lesson=laps]')).toBeVisible();
    await expect(page.locator('.next-unit:visible')).toHaveCount(0);
  });
});
