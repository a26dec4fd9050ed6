import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, fileUrl, test } from './fixtures.ts';

const preview = (page: Page, job: string): Locator =>
  page.locator(`[data-preview="${job}"] .sheet`);
const tray = (page: Page): Locator => page.locator('.print-tray .sheet');

/** Notes what lies in the tray when the page asks to print. */
const catchPrinting = (page: Page): Promise<void> =>
  page.evaluate(() => {
    window.print = () => {
      document.body.dataset.printed =
        document.querySelector('.print-tray svg')?.getAttribute('aria-label') ?? '';
    };
  });

test('a teacher makes a worksheet, and its address gives it again @core', async ({ page }) => {
  await page.goto('en/print.html');
  await page.getByRole('checkbox', { name: 'Counting', exact: true }).click();
  await expect(page.getByText('No skill is ticked')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Counting on', exact: true }).click();
  await page.getByText('A, B, C', { exact: true }).click({ force: true });
  await expect(page).toHaveURL(/skills=counting-on&.*versions=3.*#worksheets$/);
  await expect(preview(page, 'worksheets')).toContainText([
    'Version A',
    'Version B',
    'Version C',
    'Answer key',
  ]);

  const first = await preview(page, 'worksheets').first().textContent();
  await page.getByRole('button', { name: 'New questions' }).click();
  await expect(preview(page, 'worksheets').first()).not.toHaveText(first ?? '');
  const drawn = (): Promise<string[]> =>
    tray(page).evaluateAll((sheets) =>
      sheets.map((sheet) => sheet.querySelector('svg')?.outerHTML ?? ''),
    );
  const made = await drawn();
  await page.reload();
  await expect.poll(drawn).toEqual(made);
  await expect(page.getByRole('radio', { name: 'A, B, C' })).toBeChecked();
});

test('the skills are listed a unit at a time, and keep their ticks', async ({ page }) => {
  await page.goto('en/print.html?edition=2&skills=patterns');
  const listed = page.locator('.skill-choices').getByRole('checkbox');
  await expect(listed).toHaveCount(6);
  await expect(page.getByRole('checkbox', { name: 'Number patterns' })).toBeChecked();

  await page.getByRole('radio', { name: 'Tens and hundreds' }).check();
  await page.getByRole('checkbox', { name: 'Tens and ones' }).check();
  await expect(listed).toHaveCount(6);
  await expect(page.getByRole('radio', { name: 'Tens and hundreds (1)' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Multiplying and sharing (1)' })).toBeVisible();
  await expect(preview(page, 'worksheets').first()).toContainText(
    'Tens and ones · Number patterns',
  );
  await expect(page).not.toHaveURL(/unit=/);

  // The tick that the page starts with is nobody's choice.
  await page.goto('en/print.html');
  await page.getByRole('radio', { name: 'Tens and hundreds' }).check();
  await page.getByRole('checkbox', { name: 'Tens and ones' }).check();
  await expect(page).toHaveURL(/skills=tens-and-ones&/);
});

test('a teacher is told when a level has too few different questions', async ({ page }) => {
  await page.goto('en/print.html?edition=2&skills=remainders&level=1&questions=30');
  await expect(page.locator('[data-remarks] .note')).toContainText([
    'from level 2',
    'of the 30 questions',
  ]);
});

test('each Print button prints its own sheet, on the chosen paper', async ({ page }) => {
  await page.goto('en/print.html');
  await catchPrinting(page);
  const pdfs = page.locator('#board').getByRole('link');
  await expect(pdfs).toHaveText([/PDF A4/]);
  await expect(pdfs).toBeInViewport();
  await page.getByRole('radio', { name: 'US Letter' }).check();
  await expect(pdfs).toHaveText([/PDF Letter/]);
  await page.getByRole('button', { name: 'Print Rule card' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-printed', 'How to play Oware');
  await expect(tray(page)).toHaveAttribute('data-format', 'letter-portrait');

  await page.getByLabel('House size').fill('3,5 cm');
  await page.getByRole('button', { name: 'Print this board' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-printed', /houses of 35\smm/);
});

test('a typed size that is out of range is explained, and the nearest is used', async ({
  page,
}) => {
  await page.goto('en/print.html');
  const size = page.getByLabel('House size');
  await size.fill('500');
  await size.press('Enter');
  await expect(page.getByText('“500” is not a whole number from 25 to 120')).toBeVisible();
  await expect(size).toHaveValue('120');
  await expect(size).toBeFocused();
  await expect(preview(page, 'custom-board')).toHaveCount(8);
  await expectAccessible(page);
});

test('faults in the address are explained as text, also from a memory stick', async ({ page }) => {
  await page.goto(fileUrl('fr/print.html?skills=counting-on,<b>x</b>&questions=0&paper=a3'));
  await expect(page.locator('.note.slip')).toContainText(['a3', '<b>x</b>', 'le plus proche, 1']);
  await expect(preview(page, 'worksheets')).toHaveCount(2);
  await page.getByRole('radio', { name: 'Lettre US' }).check();
  await expect(page).toHaveURL(/paper=letter/);
  await expect(page.locator('.note.slip')).toHaveCount(0);
});
