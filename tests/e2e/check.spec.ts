import { expect, expectAccessible, test } from './fixtures.ts';
import { checkAloud, checkButton, enterCheck, openStep, slateOf } from './journeys/check.ts';
import { expectOnOneScreen } from './journeys/one-screen.ts';
import { storedRows } from './journeys/pupil.ts';
import { button, goToView, pasteClass, untilSaved } from './journeys/record.ts';

test.use({ viewport: { width: 360, height: 560 } });

test('a class is checked from the chalkboard, and those who were left out aloud', async ({
  page,
}) => {
  await page.goto('en/record.html');
  await pasteClass(page, ['Adwoa', 'Yaw', 'Efua', 'Kojo', 'Abena']);
  await expect(page.locator('.check-offer')).toBeVisible();
  // The view that a laptop opens on.
  await goToView(page, 'table');
  await page.getByRole('link', { name: 'Give the check' }).click();
  await enterCheck(page, { Adwoa: 'add', Yaw: 'beyond' });
  await untilSaved(page);
  await page.goto('en/record.html#view=mark');
  await expect(page.locator('.mark-view')).toBeVisible();
  await expect(page.locator('.check-offer')).toHaveCount(0);
  await goToView(page, 'next');
  await expect(page.locator('.unplaced a')).toHaveAttribute('href', /check=[\d-]+start/);
  await page.goto('en/record.html#view=check');
  await page.reload();
  await expect(page.getByLabel('Which check').locator('option')).toHaveCount(3);
  await expect(button(page, 'Undo'), 'it would take back the class list').toBeHidden();

  await openStep(page, 'oral');
  await checkButton(page, 'skip').click();
  await expect(page.locator('.check-call')).toContainText('Kojo');
  await checkAloud(page, [true, true, true]);
  await untilSaved(page);
  await page.reload();
  await expect(page.locator('.check-question')).toContainText('You have 8 seeds and get 6 more.');
  await checkButton(page, 'wrong').dblclick();
  await expect(page.locator('oware-check .note')).toHaveText(/Kojo\s*Unit 2/);
  await expect(page.locator('.check-call')).toContainText('Abena');
  await button(page, 'Undo').click();
  await expect(checkButton(page, 'right')).toHaveText('Says 14');
  await button(page, 'Undo').click();
  await expect(checkButton(page, 'right')).toHaveText('Says 5');
  await checkButton(page, 'wrong').click();
  await expect(page.locator('oware-check .note')).toHaveText(/Kojo\s*Unit 1/);

  await page.goBack();
  await openStep(page, 'slates');
  await slateOf(page, 'Adwoa').getByLabel('E F').click();
  await button(page, 'Rub out the result of Yaw').click();
  await expect
    .poll(() => page.locator('.slate :checked').evaluateAll((all) => all.map(({ value }) => value)))
    .toEqual(['tens', 'count']);
  // Tall enough that no slate lies half under the key or the undo bar.
  await page.setViewportSize({ width: 360, height: 1400 });
  await expectAccessible(page);
});

test('a child alone is led to the first lesson of their unit', async ({ page }) => {
  const answer = async (sum, digits) => {
    await expect(page.locator('.pad .sentence')).toContainText(sum);
    for (const digit of digits) await page.locator(`[data-key="${digit}"]`).click();
    await button(page, 'Check').click();
  };
  await page.goto('en/index.html');
  await page.getByRole('link', { name: 'Find where to start' }).click();
  await answer('4 + 3', '7');
  await answer('9 − 4', '5');
  await answer('8 + 6', '13');
  await expect.poll(() => storedRows(page)).toMatchObject([{ value: { answers: [7, 5, 13] } }]);
  await page.reload();
  await expect(page.locator('.pad .sentence')).toContainText('15 − 7');
  await expectOnOneScreen(page);
  await button(page, 'I don’t know yet').click();
  const start = page.getByRole('link', { name: 'Start', exact: true });
  await expect(start).toHaveAttribute('href', /lessons\/capture\.html$/);
  await expectOnOneScreen(page);

  await expect
    .poll(() => storedRows(page))
    .toContainEqual(expect.objectContaining({ unit: 'add' }));
  await page.goto('en/index.html');
  await expect(page.locator('a.next-step')).toHaveAttribute('href', /lessons\/capture\.html$/);
});
