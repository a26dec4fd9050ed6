import { LEVELS } from '../../src/exercises/model/skills.ts';
import { unitOf } from '../../src/exercises/model/units.ts';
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

  await page.getByText('The last seed: the plan, and 2 worksheets').click();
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
        `fr/planner.html?edition=2&pupils=20&levels=1,3&have=printer&lessons=landing,think-ahead&paper=${paper}`,
      ),
    );
    await expect(page.locator('.pack .plan')).toHaveCount(2);
    // For each lesson and level, one page to cut in half. The four keys share one more.
    const sheets = 5;
    await expect(page.locator('.pack .sheet')).toHaveCount(sheets);
    const marksIn = async (selector: string) =>
      (await page.locator(`${selector} text`).allTextContents()).flatMap(
        (words) => /^\d[A-Z]+\d-\d+-\d+/.exec(words) ?? [],
      );
    const marks = await marksIn('.pack-keys');
    expect(new Set(marks).size).toBe(4);
    expect([...new Set(await marksIn('.pack-sheets:not(.pack-keys)'))]).toEqual(marks);
    const [cover, plans, recordingSheet] = [1, 4, 1];
    expect(await printedPages(page)).toBe(cover + plans + sheets + recordingSheet);
  });
}

test('the whole course has a worksheet and key for each level, and fits a phone', async ({
  page,
}) => {
  const ids = readLessons().map(({ id }) => id);
  await page.goto(
    `hu/planner.html?edition=2&levels=${LEVELS}&lessons=${ids}&have=printer,screen,phones`,
  );
  await expect(page.locator('.pack .plan')).toHaveCount(ids.length);
  const counts = await page
    .locator('.pack-sheets:not(.pack-keys)')
    .evaluateAll((lessons) => lessons.map((sheets) => sheets.childElementCount));
  expect(counts).toEqual(ids.map(() => LEVELS.length));
  const keys = page.locator('.pack-keys .sheet');
  await expect(keys.getByText('A változat')).toHaveCount(ids.length * LEVELS.length);
  expect(await keys.count()).toBeLessThanOrEqual(Math.ceil((ids.length * LEVELS.length) / 8));

  await page.setViewportSize({ width: 320, height: 640 });
  await page
    .locator('.pack details')
    .evaluateAll((all) => all.map((part) => part.toggleAttribute('open')));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('with no printer, a pack has chalkboard practice in place of worksheets', async ({ page }) => {
  await page.goto(fileUrl(`fr/planner.html?edition=2&pupils=20&levels=${LEVELS}&lessons=landing`));
  await page.getByText('et les exercices au tableau').click();
  const chalk = page.locator('.pack-chalk');
  await expect(chalk.locator('.figure')).toHaveCount(LEVELS.length);
  await expect(chalk.locator('.chalk-answer:visible')).toHaveCount(10 * LEVELS.length);
  await expect(page.locator('.pack .sheet')).toHaveCount(0);
  await expectAccessible(page);
  const [cover, plan, practice, recordingSheet] = [1, 2, 1, 1];
  expect(await printedPages(page)).toBe(cover + plan + practice + recordingSheet);

  await page.getByLabel('Une imprimante').check();
  await expect(chalk).toHaveCount(0);
  await expect(page.locator('.pack-keys')).toHaveCount(1);
});

test('the lessons are listed a unit at a time, and a link opens on its own', async ({ page }) => {
  await page.goto('en/planner.html?lessons=laps');
  const listed = page.getByRole('group', { name: 'Lessons to teach' }).getByRole('checkbox');
  await expect(page.getByRole('radio', { name: 'Multiplying and sharing (1)' })).toBeChecked();
  await expect(listed.and(page.locator(':checked'))).toHaveAccessibleName(/Remainders/);

  await page.getByRole('radio', { name: 'Numbers to 10' }).check();
  const unit = readLessons()
    .filter(({ skill }) => unitOf(skill) === 'count')
    .map(({ id }) => id);
  await expect(listed).toHaveCount(unit.length);
  await page.getByRole('button', { name: 'Choose the whole unit' }).click();
  await expect(page).toHaveURL(new RegExp(`lessons=laps,${unit}&`));
  await page.getByRole('button', { name: 'Clear this unit' }).click();
  await expect(page).toHaveURL(/lessons=laps&/);
});

test('a link of edition 1 keeps its four questions to a sheet', async ({ page }) => {
  await page.goto('en/planner.html?lessons=landing&levels=2');
  await expect(page.locator('.pack-keys')).toContainText(/1[A-Z]+2-4-1 · Counting on/);
  await page.goto('en/planner.html?lessons=patterns&levels=3&have=printer');
  await expect(page.locator('.pack-keys')).toContainText(/1[A-Z]+3-3-1 · /);
});

test('the cover has room for the numbers of all its lessons', async ({ page }) => {
  await page.goto(`en/planner.html?edition=2&levels=&lessons=${readLessons().map(({ id }) => id)}`);
  await page.emulateMedia({ media: 'print' });
  const spare = await page.locator('.pack-lessons').evaluate((list) => {
    const tenth = list.children[9];
    const number = parseFloat(getComputedStyle(tenth, '::marker').width);
    return tenth.getBoundingClientRect().left - number - list.getBoundingClientRect().left;
  });
  expect(spare).toBeGreaterThanOrEqual(0);
});

test('bad values are explained, and the nearest are used', async ({ page }) => {
  await page.goto('en/planner.html?pupils=900&lessons=<b>chess</b>,landing');
  await expect(page.getByRole('alert')).toContainText('This page uses the nearest, 200');
  await expect(page.getByRole('alert')).toContainText('“<b>chess</b>”');
  await expect(page.locator('.pack .plan-title')).toHaveText(['The last seed']);

  const pupils = page.getByLabel('Pupils', { exact: true });
  await pupils.fill('0');
  await pupils.press('Enter');
  await expect(pupils).toHaveValue('1');
  await expect(page.getByRole('alert')).toHaveText(
    'Pupils: “0” is not a whole number from 1 to 200. This page uses the nearest, 1.',
  );
  await page.getByRole('checkbox', { name: 'The last seed' }).uncheck();
  await expect(page.getByText('Tick at least one lesson')).toBeVisible();
});
