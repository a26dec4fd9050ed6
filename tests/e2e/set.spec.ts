import { setAddress } from '../../src/features/sets/index.ts';
import { drawn, onBoard, setOf, stock } from '../unit/features/print/mixed-set.ts';
import { expect, expectAccessible, fileUrl, test } from './fixtures.ts';
import { answer, buttonIn, finishActivity, nextTask } from './journeys/lesson.ts';
import { expectOnOneScreen } from './journeys/one-screen.ts';
import { addPlayers, answerRight, become, resultsOf } from './journeys/pupil.ts';

const QUESTIONS = [onBoard('landing', '<b>Look</b> first'), stock('win', 8), drawn('dividing', 0)];
const MADE = setAddress(setOf(QUESTIONS, 'Friday'));

test.use({ viewport: { width: 360, height: 560 } });

test('own words can name a house, and the star stays where the question says', async ({ page }) => {
  const card = page.locator('oware-exercise');
  const made = setAddress(setOf([onBoard('captured', 'Ama sows D.')]));
  await page.goto(`en/set.html#${made}`);
  const star = card.locator('.numeral.starred .letter');
  const asked = await star.getAttribute('data-letter');
  expect(asked).toMatch(/^[a-f]$/);
  await answer(card, await nextTask(card), [40]);
  await buttonIn(card, 'next').click();
  await expect(card).toContainText('The capture stops here');
  await expect(star).toHaveAttribute('data-letter', asked);

  await page.goto(`en/print.html#${made}`);
  await expect(page.locator('svg text').getByText('D', { exact: true }).first()).toBeAttached();
});

test('a set is played until it is right, and each child keeps their place', async ({ page }) => {
  const card = page.locator('oware-exercise');
  const seeds = page.locator('.step-seeds');
  await page.goto(`en/set.html#${MADE}`);
  await expect(page.getByRole('heading', { name: 'Friday' })).toBeVisible();
  await expect(card).toContainText('<b>Look</b> first');
  await addPlayers(page);
  await become(page, 'Ama');
  for (const house of [8, 9, 10]) await answer(card, await nextTask(card), [house]);
  await answerRight(card);
  await expect.poll(() => resultsOf(page, 'Ama')).toEqual(['helped']);

  await page.reload();
  await expect(card).toContainText('Reach 25 in 2 moves');
  await expect(seeds.locator('[data-sown]')).toHaveCount(1);
  await become(page, 'Kofi');
  await expect(card).toContainText('Look');
  await expect(seeds.locator('[data-sown]')).toHaveCount(0);

  await become(page, 'Ama');
  await finishActivity(card);
  await expectOnOneScreen(page);
  await expectAccessible(page);
  await expect(page.getByRole('link', { name: 'Make a puzzle' })).toHaveAttribute(
    'href',
    'make.html?for=friend',
  );
  await buttonIn(card, 'restart').click();
  await expect(card).toContainText('Look');
  await finishActivity(card);
  await card.locator('.way-on .primary').click();
  await expect(page).toHaveURL(/index\.html$/);
});

test('a link with no whole set says what is wrong, and offers a way on', async ({ page }) => {
  for (const [hash, says] of [
    ['', 'There are no questions in this link'],
    [`#${MADE.slice(0, -3)}`, 'The end of this link is missing'],
    [`#${MADE.slice(0, 12)}__${MADE.slice(14)}`, 'Part of this link has been changed'],
    [`#${setAddress(setOf([]))}`, 'There are no questions in this link'],
  ]) {
    await page.goto(`en/set.html${hash}`);
    await expect(page.getByRole('alert')).toContainText(says);
    await expect(page.getByRole('link', { name: 'Play other puzzles' })).toBeVisible();
  }
  await page.goto(`en/print.html#${MADE.slice(0, -3)}`);
  await expect(page.locator('main .slip')).toContainText('The end of this link is missing');
  await expect(page.getByRole('button', { name: /^Print/ })).toHaveCount(0);
});

test('a set is printed with its key, from a memory stick', async ({ page }) => {
  await page.goto(fileUrl(`en/print.html#${MADE}`));
  const sheets = page.locator('.print-tray .sheet');
  await expect(sheets).toHaveCount(2);
  await expect(sheets.first()).toContainText('<b>Look</b> first');
  await expect(sheets.last()).toContainText('bottom A (if they sow top d, then bottom D)');
  await expect(page.getByRole('radio')).toHaveCount(4);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Skip' }).press('Enter');
  await expect(page).toHaveURL(new RegExp(MADE));
  await page.getByRole('radio', { name: 'US Letter' }).check();
  await page.getByRole('radio', { name: 'Two on a page' }).check();
  await page.reload();
  await expect(sheets.first()).toHaveAttribute('data-format', 'letter-landscape');
  await expect(sheets.first()).toContainText('Friday');
});
