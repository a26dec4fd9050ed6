import { expect, expectAccessible, test } from './fixtures.ts';
import { stumbleOnOneScreen } from './journeys/activities.ts';
import { unfold } from './journeys/fold.ts';
import { buttonIn, nextTask } from './journeys/lesson.ts';
import { expectOnOneScreen } from './journeys/one-screen.ts';
import { answerRight, storedRows } from './journeys/pupil.ts';

// A round is seeded from the browser's random numbers, so these make every run ask the same.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    let drawn = 0;
    Object.assign(crypto, { getRandomValues: (numbers: Uint32Array) => numbers.fill(++drawn) });
  }),
);

test('a round follows the answers, ends clearly and leads on', async ({ page }) => {
  await page.goto('en/practice.html');
  await unfold(page);
  await page.getByRole('link', { name: 'Counting on Level 1' }).click();
  await expect(page).toHaveURL(/\?skill=counting-on$/);
  const card = page.locator('oware-exercise');
  await expect(card).toBeInViewport({ ratio: 0.99 });

  await buttonIn(card, 'hint').click();
  for (let question = 0; question < 8; question++) await answerRight(card);
  await nextTask(card);

  await expect(page.getByRole('heading', { name: 'Round finished!' })).toBeFocused();
  await expect(page.getByText('You did 7 of 8 alone.')).toBeVisible();
  await expect(page.getByText('Counting on: on to level 3')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Start the lesson' })).toBeInViewport();
  await expectAccessible(page);
  const attempts = (await storedRows(page)).sort((a, b) => Number(a.at) - Number(b.at));
  expect(attempts.map(({ level }) => level)).toEqual([1, 1, 1, 1, 2, 2, 2, 3]);

  await page.getByRole('link', { name: 'Another round' }).click();
  await expect(page.getByRole('img', { name: '0 of 8' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Counting on Level 3' })).toBeVisible();
});

test('a mixed round wins a star, which the home page shows', async ({ page }) => {
  await page.goto('en/practice.html?skill=mix');
  const card = page.locator('oware-exercise');
  for (let question = 0; question < 8; question++) await answerRight(card);
  await nextTask(card);
  await expect(page.getByText('A new star').first()).toBeVisible();
  const stars = await page.getByText('A new star').count();

  await page.goto('en/index.html');
  await expect(page.locator('.stop[data-state="mastered"]')).toHaveCount(stars);
});

test('a link to an unknown skill says so, and offers the others', async ({ page }) => {
  await page.goto('en/practice.html?skill=juggling');
  await expect(page.getByText('a skill that we don’t have')).toBeVisible();
  await page.getByRole('link', { name: /^Today/ }).click();
  await expect(page.getByText('a skill that we don’t have')).toBeHidden();
  await expect(page.locator('oware-exercise')).toBeVisible();
});

test('a round fits a small phone from its link to its end, and the bar leads to the list', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto('fr/practice.html?skill=counting');
  await expect(page.getByRole('heading', { name: 'Dénombrer' })).toBeFocused();
  await stumbleOnOneScreen(page);
  await expect(page.getByRole('heading', { name: 'Série terminée' })).toBeFocused();
  await expect(page.locator('.step-seeds [data-sown]')).toHaveCount(8);

  await page.getByRole('link', { name: 'Quitter' }).click();
  await expect(page.locator('.site-header')).toBeVisible();
  await expect(page.locator('[data-skill=counting] a')).toBeFocused();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Série terminée' })).toBeVisible();
  await expectOnOneScreen(page);
});

test('a link to work is one screen before its own script has run, and a list is not', async ({
  page,
}) => {
  await page.route('**/*.js', (route) =>
    route.request().url().includes('/early.')
      ? route.continue()
      : route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  const opens = {
    'practice.html?skill=today': true,
    'puzzles.html#grand-slam-2': true,
    'assignment.html?skills=adding&level=1&questions=3&set=7': true,
    'practice.html?skill=juggling': false,
    'puzzles.html#grand-slam': false,
    'assignment.html?skills=adding&lev': false,
  };
  for (const [address, isOneScreen] of Object.entries(opens)) {
    await page.goto(`en/${address}`);
    await expect(page.locator('.site-header'), address).toBeVisible({ visible: !isOneScreen });
    if (isOneScreen) await expect(page.locator('main a:visible')).toHaveAccessibleName('Leave');
  }
});
