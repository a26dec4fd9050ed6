import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import { plantWork, storedRows } from './journeys/pupil.ts';
import { button, goToView, pasteClass, savedFile, untilSaved } from './journeys/record.ts';

const RELEASED = 'tests/fixtures/records-format-1.json';

const reply = (page: Page) => page.locator('.filing-reply');
const restore = (page: Page, file) => page.getByLabel('Restore a backup').setInputFiles(file);
const classChooser = (page: Page) => page.locator('.class-bar select');

async function twoClasses(page: Page): Promise<void> {
  await page.goto('en/record.html');
  await pasteClass(page, ['Esi'], '3A');
  await classChooser(page).selectOption('');
  await pasteClass(page, ['Adwoa', 'Yaw'], '2B');
  await untilSaved(page);
}

async function storageTool(page: Page, command: string, options: object): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send(command, { origin: new URL(page.url()).origin, ...options });
}

test('restoring on an empty device shows what came', async ({ page }) => {
  await page.goto('en/record.html');
  await restore(page, RELEASED);
  await expect(reply(page)).toHaveText(/restored\.\s*Class restored: 2B\.\s*One pupil’s work/);
  await expect(reply(page)).toBeInViewport();
  await expect(button(page, 'Adwoa, alone')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
});

test('with little room, a restore says what it left out, and marking goes on', async ({ page }) => {
  const backup = JSON.parse(readFileSync(RELEASED, 'utf8'));
  const noise = randomBytes(5e6).toString('hex');
  backup.pupils.facts.push({ id: 'large', at: 1, profile: 'f2', type: 'drawing', noise });
  await page.goto('index.html');
  await storageTool(page, 'Storage.overrideQuotaForOrigin', { quotaSize: 3e6 });
  await page.goto('en/record.html');
  await restore(page, {
    name: 'a.json',
    mimeType: '',
    buffer: Buffer.from(JSON.stringify(backup)),
  });
  await expect(reply(page)).toHaveText(
    /not all .*One pupil’s work is not stored\.\s*Class restored/s,
  );
  await button(page, 'Gergő, alone').click();
  await untilSaved(page);
  expect(await storedRows(page)).toMatchObject([{ picture: 'fish' }]);
});

test('after a clearing, the table and its backups say what is missing', async ({ page }) => {
  await plantWork(page);
  await twoClasses(page);
  await goToView(page, 'files');
  const whole = await savedFile(page, 'Save a backup');
  await expect(reply(page)).toContainText(whole.name);
  await page.goto('en/record.html');
  await expect(button(page, 'Yaw, alone')).toBeVisible();
  await storageTool(page, 'Storage.clearDataForOrigin', { storageTypes: 'all' });
  await expect(page.getByText('saved again. Now on this device: 2B.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Yaw, alone').click();
  await untilSaved(page);

  await page.reload();
  await expect(button(page, 'Yaw, alone')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('classes that were not open: 3A.')).toBeVisible();
  await expect(page.getByText('2 pupils may be lost')).toBeVisible();
  await page.getByRole('link', { name: 'Go to backups' }).click();
  expect((await savedFile(page, 'Save a backup')).name).toMatch(/-incomplete\.json$/);
  await expect(reply(page)).toHaveText(/had cleared: 3A\..*lacks some or all of the pupils’ work/s);

  await restore(page, whole);
  await expect(reply(page)).toContainText('Class restored: 3A.');
  await expect(page.getByText('The browser cleared')).toBeHidden();
});

test('a class is put away only by its own latest file, which brings it back', async ({ page }) => {
  await twoClasses(page);
  const saveItsFile = async () => {
    await goToView(page, 'files');
    await page.getByText('Put this class away').click();
    return savedFile(page, '1. Save its file');
  };
  const check = page.getByLabel('2. Check the file and put away');
  const stale = await saveItsFile();
  await expect(reply(page)).toContainText(/oware-2B-.*json/);
  await goToView(page, 'mark');
  await button(page, 'Yaw, alone').click();
  const file = await saveItsFile();
  await expect(reply(page)).toContainText(file.name);
  await expectAccessible(page);

  await check.setInputFiles(RELEASED);
  await expect(reply(page)).toContainText('not the file of 2B');
  await check.setInputFiles(stale);
  await expect(reply(page)).toContainText('has changed since');
  await check.setInputFiles(file);
  await expect(reply(page)).toContainText('2B is put away');
  await page.reload();
  await expect(classChooser(page).getByRole('option')).toHaveText(['3A', 'Add a class…']);

  await restore(page, file);
  await expect(reply(page)).toContainText('Class restored: 2B.');
  await classChooser(page).selectOption('2B');
  await goToView(page, 'mark');
  await expect(button(page, 'Yaw, alone')).toHaveAttribute('aria-pressed', 'true');
  await classChooser(page).selectOption('3A');
  await expect(button(page, 'Esi, alone')).toBeVisible();
});

test('a class begun with the clock a year ahead does not silence the reminder', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-03-02T10:00');
  await twoClasses(page);
  await page.clock.setFixedTime('2026-03-09T10:00');
  await page.reload();
  await expect(page.getByText('A backup is overdue')).toBeVisible();
});

test('typed text stops at its limit and says so, and longer text that is stored stays', async ({
  page,
}) => {
  const long = 'word '.repeat(600).trim();
  const buffer = Buffer.from(readFileSync(RELEASED, 'utf8').replace('Counts in twos', long));
  await page.goto('en/record.html');
  await restore(page, { name: 'a.json', mimeType: '', buffer });
  await page.locator('.mark-list .pupil-name').first().click();
  const note = page.getByLabel('Note', { exact: true });
  await note.press('Control+End');
  await note.press('Backspace');
  await button(page, 'Done').click();
  await untilSaved(page);
  await page.reload();
  await page.locator('.mark-list .pupil-name').first().click();
  await expect(note).toHaveValue(long.slice(0, -1));
  await button(page, 'Done').click();

  await goToView(page, 'pupils');
  await page.getByLabel('Name of the class').fill(`\u2067${'a'.repeat(60)}`);
  await expect(page.getByText('There is room for 50 characters')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(classChooser(page).getByRole('option').first()).toHaveText(/^\s*a{49}\s*$/);
});
