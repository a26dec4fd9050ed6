import type { Page } from '@playwright/test';
import { encode } from 'uqr';
import { SKILLS_OF, UNITS } from '../../src/exercises/model/units.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { answerWrong } from './journeys/activities.ts';
import { nextQuestion } from './journeys/assignment.ts';
import { buttonIn } from './journeys/lesson.ts';
import { reloadOnceSaved } from './journeys/play.ts';
import { answerRight, plantWork, storedRows } from './journeys/pupil.ts';
import {
  button,
  goToView,
  pasteClass,
  savedFile,
  showUnit,
  untilSaved,
} from './journeys/record.ts';

const REGISTER =
  'Hilltop School;;\r\nNo;Name;Age\r\n1;Zo\xe9 Diallo;7\r\n2;=1+1;8\r\n3;<b>Yaw</b>;7\r\n';

async function wholeTable(page: Page): Promise<string[]> {
  await goToView(page, 'table');
  const cells = page.locator('.class-table td button');
  const labels = [];
  for (const unit of UNITS) {
    await showUnit(page, unit);
    await expect(cells.first()).toHaveAttribute('data-skill', SKILLS_OF[unit][0]);
    await expect(cells).toHaveCount(18);
    labels.push(...(await cells.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))));
  }
  return labels;
}

/** Gets the first question wrong twice, takes a hint at the second, and does the third alone. */
async function sitAssignment(pupil: Page): Promise<void> {
  const host = pupil.locator('oware-exercise');
  for (let tries = 0; tries < 2; tries++) {
    await nextQuestion(host);
    await answerWrong(host);
  }
  await nextQuestion(host);
  await reloadOnceSaved(pupil);
  await buttonIn(host, 'hint').click();
  for (let question = 2; question <= 3; question++) {
    await nextQuestion(host);
    await answerRight(host);
  }
  await nextQuestion(host);
}

test('from a class list, by way of an assignment, to a restored backup', async ({
  page,
  browser,
  context,
}) => {
  await plantWork(page);
  await page.goto('en/record.html');

  await test.step('import a class', async () => {
    const file = { name: 'list.csv', mimeType: '', buffer: Buffer.from(REGISTER, 'latin1') };
    await page.getByLabel('Open a file').setInputFiles(file);
    await expect(page.getByText('an old encoding')).toBeVisible();
    await expectAccessible(page);
    await button(page, /Western European \(Windows\)/).click();
    await button(page, 'Add 3 pupils').click();
    await page.getByLabel('Skill').selectOption('counting-on');
    await button(page, '<b>Yaw</b>, not yet').click();
  });

  await test.step('plan', async () => {
    await goToView(page, 'next');
    await button(page, 'Place one pupil from their marks').click();
    await expectAccessible(page);
    await expect(page.getByRole('link', { name: 'Worksheet' })).toHaveAttribute(
      'href',
      'print.html?edition=2&skills=counting-on&level=1#worksheets',
    );
    await untilSaved(page);
    await page.getByRole('link', { name: 'Lesson plan', exact: true }).click();
    await expect(page).toHaveURL(/plans\/landing\.html$/);
    await page.goto('en/planner.html?lessons=landing');
    await page.getByLabel('Pupils', { exact: true }).fill('3');
    await expect(page.locator('.record-sheet tbody tr')).toHaveCount(3);
    await page.goto('en/record.html#view=next');
  });

  const link = await test.step('assign', async () => {
    await page.locator('.groups').getByRole('link', { name: 'Set work' }).click();
    await page.getByLabel('Questions').selectOption('3');
    // The assignment's number is drawn at random, and the questions follow from it.
    await page.evaluate(() => (Math.random = () => 0.5));
    await button(page, 'Make the assignment').click();
    return page.getByRole('textbox', { name: 'Link' }).inputValue();
  });
  expect(new URL(link).search).toBe('?edition=2&skills=counting-on&level=1&questions=3&set=5500');

  const { code, scan } = await test.step('answer in another browser profile', async () => {
    const pupil = await browser.newPage();
    await pupil.goto(link);
    await sitAssignment(pupil);
    const code = await pupil.locator('.hand-in-code').innerText();
    await expectAccessible(pupil);
    const scan = await pupil.getByRole('link', { name: 'Teacher: take' }).getAttribute('href');
    const [, slips] = /&slips=(\w00)$/.exec(scan);
    const address = link.replace('assignment.html?', 'record.html#');
    expect(scan).toBe(`${address}&code=${code.replaceAll(' ', '')}&slips=${slips}`);
    const squares = await pupil.locator('.qr-code path').last().getAttribute('d');
    const wanted = encode(scan, { border: 4 }).data.flatMap((row, y) =>
      row.flatMap((dark, x) => (dark ? [`${x} ${y}`] : [])),
    );
    expect(squares.match(/\d+ \d+/g)).toEqual(wanted);
    await pupil.close();
    return { code, scan };
  });

  await test.step('hand in', async () => {
    const form = page.locator('oware-hand-in');
    const handIn = async (pupil: string) => {
      await form.getByRole('combobox').selectOption({ label: pupil });
      await button(page, 'Save the result').click();
    };
    await form.getByRole('textbox').fill(`${code[0] === 'A' ? 'C' : 'A'}${code.slice(1)}`);
    await expect(form.getByRole('status')).toContainText('mistyped');
    await form.getByRole('textbox').fill(code.toLowerCase());
    await expect(form.getByRole('listitem')).toHaveText([/wrong/, /with help/, /alone/]);
    await handIn('1. Zoé Diallo');
    await form.getByRole('textbox').fill(code);
    await handIn('1. Zoé Diallo (handed in)');
    await expect(form.getByRole('status')).toContainText('It counts once');
    await untilSaved(page);
    await page.goto('index.html');
    await page.goto(scan);
    await expect(form.getByRole('combobox')).toBeFocused();
    await handIn('3. <b>Yaw</b>');
    await expect(page.getByText('Handed in: 2 of 3')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('mark', async () => {
    await goToView(page, 'table');
    await showUnit(page, 'multiply');
    await button(page, /^=1\+1, Fractions/).click();
    await button(page, 'alone').click();
    await page.getByLabel('Note', { exact: true }).fill('-2, "at once"\nTell her');
    await button(page, 'Done').click();
    await expect(button(page, /^=1\+1, Fractions, alone, .*has a note$/)).toBeFocused();
    await showUnit(page, 'count');
    await expect(button(page, /^Zoé Diallo, Counting on, with help, .*work$/)).toBeVisible();
    await expect(button(page, /^<b>Yaw<\/b>, Counting on, not yet, .*disagrees$/)).toBeVisible();
  });

  const [table, work] = [await wholeTable(page), await storedRows(page)];
  await goToView(page, 'files');
  const exports = [await savedFile(page, 'CSV'), await savedFile(page, 'Excel (.xlsx)')];
  const backup = await savedFile(page, 'Save a backup');

  await test.step('wipe and restore', async () => {
    await untilSaved(page);
    const session = await context.newCDPSession(page);
    const { origin } = new URL(page.url());
    await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await page.reload();
    await expect(page.getByText('Start with a class list')).toBeVisible();
    expect(await storedRows(page)).toEqual([]);
    await page.getByLabel('Restore a backup').setInputFiles(backup);
    await expect(page.getByText('The backup is restored.')).toBeVisible();
    await page.reload();
    expect(await wholeTable(page)).toEqual(table);
    expect(await storedRows(page)).toEqual(work);
  });

  await test.step('import each export as a new class', async () => {
    // A file holds the marks, and not the work that they came from.
    const marksOnly = table.map((cell) => cell.replace(/, (from the pupil’s|newer) work.*/, ''));
    for (const file of exports) {
      await page.getByLabel('Class').first().selectOption('');
      await page.getByLabel('Open a file').setInputFiles(file);
      await button(page, 'Add 3 pupils').click();
      expect(await wholeTable(page)).toEqual(marksOnly);
    }
  });
});

test('a damaged backup changes nothing, and an erased class needs a yes', async ({ page }) => {
  await page.goto('en/record.html');
  await pasteClass(page, ['Adwoa']);
  await goToView(page, 'files');
  const backup = await savedFile(page, 'Save a backup');
  await goToView(page, 'pupils');
  await button(page, 'Erase this class').click();
  await button(page, 'Erase for good').click();

  const restore = page.getByLabel('Restore a backup');
  await restore.setInputFiles({ ...backup, buffer: backup.buffer.subarray(0, -9) });
  await expect(page.getByText('damaged or incomplete')).toBeVisible();
  await restore.setInputFiles(backup);
  await button(page, 'Restore').click();
  await expect(page.getByText('nothing to add')).toBeVisible();
  await expect(page.locator('.class-bar')).toBeHidden();

  await restore.setInputFiles(backup);
  await page.getByRole('checkbox', { name: '2B' }).check();
  await button(page, 'Restore').click();
  await expect(button(page, '1 Adwoa')).toBeVisible();
});
