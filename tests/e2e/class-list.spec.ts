import type { Page } from '@playwright/test';
import writeXlsxFile from 'write-excel-file/universal';
import { range } from '../../src/shared/lists.ts';
import { expect, expectAccessible, fileUrl, test } from './fixtures.ts';
import { button, enterClass, goToView, pasteClass, untilSaved } from './journeys/record.ts';

const READER = /features-record-workbook/;

const box = (page: Page, name: string | RegExp) =>
  page.getByRole('checkbox', { name, exact: true });

const open = (page: Page, contents: string | Buffer) =>
  page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'list', mimeType: '', buffer: Buffer.from(contents) });

async function workbook(): Promise<Buffer> {
  const sheets = [
    { sheet: '2A', data: [['Name'], ['Adwoa Asante'], ['Yaw Darko']] },
    { sheet: '2B', data: [['Name'], ['Efua Sam']] },
  ];
  return Buffer.from(await (await writeXlsxFile(sheets).toBlob()).arrayBuffer());
}

const enrolled = (page: Page) => page.getByRole('grid').locator('tbody th');

test.use({ viewport: { width: 360, height: 560 } });

test('the teacher mends a guess by the columns, the first row and a tick', async ({ page }) => {
  await page.goto('en/record.html');
  await open(page, 'Name,Age,Apellido\nEfua,30,Sam\nAdwoa,6,Asante\nYaw,7,Darko\nPage,7,\n');
  await expect(page.locator('.doubts')).toContainText('hold names too');
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await box(page, 'Page').check();
  await box(page, 'Name column 3: Apellido').check();
  await page.getByRole('radio', { name: 'Start at row 3' }).check();
  await expect(page.locator('.doubts')).toHaveText(/^\s*Left out[^:]*: Efua Sam\s*$/);
  await button(page, 'Add 3 pupils').click();
  await expect(enrolled(page)).toContainText(['Adwoa Asante', 'Yaw Darko', 'Page']);
});

test('the keyboard moves the first row, and can skip the rest', async ({ page }) => {
  await page.goto('en/record.html');
  await page.locator('textarea').fill('Hilltop\nAdwoa\nYaw');
  await button(page, 'Check the names').press('Enter');
  await expect(page.getByRole('heading', { name: 'Check these 3 names' })).toBeFocused();
  await page.getByRole('radio', { name: 'Start at row 1' }).press('ArrowDown');
  await expect(page.getByRole('radio', { name: 'Start at row 2' })).toBeFocused();
  await button(page, 'Skip the rows').press('Enter');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Add 2 pupils')).toBeFocused();
});

test('the names of a new class outlast a reload, until they are added', async ({ page }) => {
  await page.goto('en/record.html');
  const className = page.locator('oware-list-import').getByRole('textbox').first();
  await className.fill('2B');
  await page.locator('textarea').fill('Adwoa\nYaw');
  await page.reload();
  await expect(className).toHaveValue('2B');
  await button(page, 'Check the names').click();
  await button(page, 'Add 2 pupils').click();
  await page.getByRole('combobox', { name: 'Class' }).selectOption({ label: 'Add a class…' });
  await expect(className).toHaveValue('');
  await expect(page.locator('textarea')).toHaveValue('');
});

test('names typed for a class outlast a reload, and stay with that class', async ({ page }) => {
  const choose = (label: string) =>
    page.getByRole('combobox', { name: 'Class' }).selectOption({ label });
  await page.goto('en/record.html');
  await enterClass(page, ['Adwoa'], '2B');
  await choose('Add a class…');
  await enterClass(page, ['Yaw'], '3A');
  await goToView(page, 'pupils');
  await page.locator('textarea').fill('Esi');
  await choose('2B');
  await expect(page.locator('textarea')).toHaveValue('');
  await choose('3A');
  await untilSaved(page);
  await page.reload();
  await expect(page.locator('textarea')).toHaveValue('Esi');
  await button(page, 'Check the names').click();
  await button(page, 'Add 1 pupil').click();
  await expect(page.locator('textarea')).toHaveValue('');
});

test('every row of a long file can be brought on view', async ({ page }) => {
  await page.goto('en/record.html');
  await open(
    page,
    range(1, 250)
      .map((number) => `Pupil ${number}\n`)
      .join(''),
  );
  await button(page, 'Show more rows (50 left)').click();
  await box(page, 'Pupil 250').uncheck();
  await expect(button(page, 'Add 249 pupils')).toBeVisible();
});

test('an old encoding is chosen by its names, and can be chosen again', async ({ page }) => {
  await page.goto('en/record.html');
  await open(page, Buffer.from('Benk\xf5 Anna\nYaw Darko', 'latin1'));
  await button(page, /^Benkõ Anna/).click();
  await button(page, 'Wrong letters?').click();
  await button(page, /^Benkő Anna/).click();
  await button(page, 'Add 2 pupils').click();
  await expect(enrolled(page)).toContainText(['Benkő Anna', 'Yaw Darko']);
});

test('what was said of a namesake outlasts a tick', async ({ page }) => {
  await page.goto('en/record.html');
  await pasteClass(page, ['Adwoa']);
  await goToView(page, 'pupils');
  await open(page, 'Adwoa\nYaw\nEfua');
  await page.getByRole('combobox', { name: 'Adwoa' }).selectOption('new');
  await box(page, 'Yaw').uncheck();
  await expect(button(page, 'Add 2 pupils')).toBeVisible();
});

test('from a memory stick, a workbook is read and another sheet chosen @core', async ({ page }) => {
  await page.goto(fileUrl('en/record.html'));
  await open(page, await workbook());
  await expect(box(page, 'Yaw Darko')).toBeChecked();
  await page.getByRole('combobox', { name: 'Sheet' }).selectOption('2B');
  await button(page, 'Add 1 pupil').click();
  await expect(enrolled(page)).toContainText(['Efua Sam']);
});

test.describe('the workbook reader', () => {
  test.use({ expectedErrors: /net::ERR_/ });

  test('is asked for again after a dropped connection', async ({ page }) => {
    await page.route(READER, (route) => route.abort(), { times: 1 });
    await page.goto('en/record.html');
    await open(page, await workbook());
    await expect(
      page.getByRole('alert').filter({ hasText: 'could not be fetched' }),
    ).toBeInViewport();
    await open(page, await workbook());
    await expect(button(page, 'Add 2 pupils')).toBeVisible();
  });

  test('does without the browser’s inflater, as it must before Chrome 103', async ({ page }) => {
    await page.addInitScript(() => {
      window.DecompressionStream = function () {
        throw new TypeError('Unsupported compression format');
      };
    });
    await page.goto('en/record.html');
    await open(page, await workbook());
    await expect(button(page, 'Add 2 pupils')).toBeVisible();
  });

  test.describe('with the service worker', () => {
    test.use({ serviceWorkers: 'allow' });

    const stored = (page: Page) =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).map(({ url }) => url).join() : '';
      });

    test('is no part of a visit, but is of a saved copy', async ({ page, context }) => {
      await page.goto('en/record.html');
      await expect.poll(() => stored(page)).toContain('en/record.html');
      expect(await stored(page)).not.toMatch(READER);

      await page.goto('en/offline.html');
      await button(page, 'Save for offline').click();
      await expect(page.locator('oware-save-offline').getByRole('status')).toContainText('Ready');
      expect(await stored(page)).toMatch(READER);
      await context.setOffline(true);
      await page.goto('en/record.html');
      await open(page, await workbook());
      await expect(button(page, 'Add 2 pupils')).toBeVisible();
    });
  });
});
