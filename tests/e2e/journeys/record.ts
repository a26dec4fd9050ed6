import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });

export const goToView = (page: Page, view: string): Promise<void> =>
  page.locator(`.class-bar a[href="#view=${view}"]`).click();

/** In the table, or in the form for an assignment. */
export const showUnit = (page: Page, unit: string): Promise<void> =>
  page.locator(`.unit-tabs [value=${unit}]`).check();

/** Starts a class from pasted names, on a recording table that has none. */
export async function enterClass(page: Page, names: string[], className = '2B'): Promise<void> {
  const form = page.locator('oware-list-import');
  await form.getByRole('textbox').first().fill(className);
  await form.locator('textarea').fill(names.join('\n'));
  await form.locator('.primary').click();
  await expect(form.locator('.listed-names [type=checkbox]')).toHaveCount(names.length);
  await form.locator('.primary').click();
}

/** Starts a class, and waits for its table. */
export async function pasteClass(page: Page, names: string[], className?: string): Promise<void> {
  await enterClass(page, names, className);
  await expect(page.getByRole('grid')).toBeVisible();
}

/** Waits until all that was done has reached the database. */
export const untilSaved = (page: Page): Promise<void> =>
  expect
    .poll(() => page.locator('oware-record').evaluate(({ markbook }) => markbook.hasUnsaved))
    .toBe(false);

/** Pastes a class, gives a mark, and finds it there after a reload. It is in English. */
export async function markAPupil(page: Page): Promise<void> {
  await pasteClass(page, ['Adwoa Asante', 'Yaw Darko']);
  await button(page, 'Yaw Darko, alone').click();
  await untilSaved(page);
  await page.reload();
  await expect(button(page, 'Yaw Darko, alone')).toHaveAttribute('aria-pressed', 'true');
}

export async function savedFile(page: Page, name: string) {
  const downloading = page.waitForEvent('download');
  // A reminder above may offer the same.
  await button(page, name).last().click();
  const download = await downloading;
  const buffer = readFileSync(await download.path());
  return { name: download.suggestedFilename(), mimeType: '', buffer };
}
