import { expect, expectAccessible, fileUrl, test } from './fixtures.ts';
import { buttonIn, nextTask, placeIn } from './journeys/lesson.ts';
import { answerRight } from './journeys/pupil.ts';

const STORE = 'Your store, 19 seeds';

async function openChain(page, address) {
  await page.goto(address);
  const host = page.locator('[data-activity="chain"]');
  await expect(host.locator('oware-board')).toBeVisible();
  return host;
}

/** Uses the arrow keys alone, as the board lies on the screen. */
async function walkTo(page, place) {
  const top = ['north', 11, 10, 9, 8, 7, 6].map(String);
  const bottom = [0, 1, 2, 3, 4, 5, 'south'].map(String);
  const row = top.includes(String(place)) ? top : bottom;
  await page.keyboard.press(row === top ? 'ArrowUp' : 'ArrowDown');
  const from = await page.evaluate(() => document.activeElement.dataset.place);
  const steps = row.indexOf(String(place)) - row.indexOf(from);
  for (let step = 0; step < Math.abs(steps); step++) {
    await page.keyboard.press(steps > 0 ? 'ArrowRight' : 'ArrowLeft');
  }
}

for (const [where, address] of [
  ['a sub-folder', 'en/rules.html'],
  ['a file', fileUrl('en/rules.html')],
]) {
  test(`a chain is sown and captured by touch, from ${where}`, async ({ page }) => {
    const host = await openChain(page, address);
    await host.getByLabel('Do it').tap();
    for (const place of [3, 4, 5, 'south']) await placeIn(host, place).tap();
    await expect(host.getByRole('status')).toContainText(
      'The store keeps only seeds that were won',
    );
    await expect(placeIn(host, 'south')).toHaveAccessibleName('Your store, 12 seeds');

    for (let task = await nextTask(host); task; task = await nextTask(host)) {
      await (
        task.by === 'tap' ? placeIn(host, task.place) : buttonIn(host, task.yes ? 'yes' : 'no')
      ).tap();
    }
    await expect(placeIn(host, 'south')).toHaveAccessibleName(STORE);
    await expect(host.getByRole('status')).toContainText('12 + 7 = 19');
  });

  test(`a chain is sown and captured by keyboard, from ${where}`, async ({ page }) => {
    const host = await openChain(page, address);
    await host.getByLabel('Watch').focus();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Tab');

    for (let task = await nextTask(host); task; task = await nextTask(host)) {
      if (task.by === 'tap') await walkTo(page, task.place);
      else {
        await expect(buttonIn(host, 'yes')).toBeFocused();
        if (!task.yes) await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    }
    await expect(placeIn(host, 'south')).toHaveAccessibleName(STORE);
    await expect(host.locator(':focus')).toHaveCount(1);
  });
}

test('stepping back while seeds fly leaves every seed in place', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const host = await openChain(page, 'en/rules.html');
  await buttonIn(host, 'forward').click({ clickCount: 4 });
  await buttonIn(host, 'back').click({ clickCount: 2 });
  await expect(host.getByRole('status')).toContainText('Seed 1. This house now has 3.');
  await expect(host.locator('.held .seed')).toHaveCount(4);
  await expect(host.locator('oware-board .seed')).toHaveCount(48);
  await expectAccessible(page);
});

test('a house that is to be counted does not say its number', async ({ page }) => {
  await page.goto('en/lessons/board.html');
  const host = page.locator('[data-activity="check"]');
  const { solution } = await nextTask(host);
  const starred = host.getByRole('button', { name: /with a star/ });
  await expect(starred).not.toHaveAccessibleName(/\d/);
  await expect(starred.locator('+ span').getByRole('img', { name: 'seed' })).toHaveCount(
    solution[0],
  );
});

test('typed text that cannot be read is kept, and any digits are taken', async ({ page }) => {
  await page.goto('en/lessons/board.html');
  const host = page.locator('[data-activity="count-a-row"]');
  await answerRight(host);
  const { solution } = await nextTask(host);
  const field = host.getByLabel('Your answer');
  await field.fill('four');
  await field.press('Enter');
  await expect(host.getByRole('status')).toContainText('Use only digits');
  await expect(field).toHaveValue('four');
  await expectAccessible(page);

  await field.fill(solution[0].toLocaleString('ar-EG'));
  await field.press('Enter');
  await expect(host.locator('.note.good')).toBeVisible();
  await expect(buttonIn(host, 'next')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(field).toBeFocused();
  await expect(field).toHaveValue('');
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('an activity shows its task and its board', async ({ page }) => {
    await page.goto('hu/rules.html');
    const host = page.locator('[data-activity="chain"] + .on-paper');
    await expect(host).toBeVisible();
    await expect(host).toContainText('Vess a csillagos mezőből!');
    await expect(host.locator('.seed')).toHaveCount(48);
  });
});
