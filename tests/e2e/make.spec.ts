import { setAddress } from '../../src/features/sets/index.ts';
import { onBoard, setOf, stock } from '../unit/features/print/mixed-set.ts';
import { expect, expectAccessible, fileUrl, inAHurry, test } from './fixtures.ts';
import { assignToNewClass, finishSitting, takeIn } from './journeys/assignment.ts';
import { finishActivity } from './journeys/lesson.ts';
import {
  addNumbers,
  answersListed,
  giveTitle,
  maker,
  press,
  saveQuestion,
  setUpBoard,
  untilKept,
} from './journeys/make.ts';
import { expectOnOneScreen } from './journeys/one-screen.ts';
import { openMenu, playFrom } from './journeys/play.ts';
import { storedRows } from './journeys/pupil.ts';
import { button, untilSaved } from './journeys/record.ts';

const MADE = setAddress(setOf([onBoard('captured'), stock('capture', 1)], 'Friday'));
const [CAPTURED, STOCK] = ['Answer: 5', 'Answer: bottom F'];

test.use({ viewport: { width: 360, height: 560 } });

test('a set is made, sat in another browser, handed in, and printed with its key', async ({
  page,
  browser,
}) => {
  await page.goto('en/teachers.html');
  await page.getByRole('link', { name: 'Make a question' }).click();
  await setUpBoard(page, { 5: 2, 6: 1, 7: 2, 9: 1 });
  await expect(page.locator('.make-offers li')).toHaveText([
    /last seed land.*House b/s,
    /captured.*3 \+ 2 = 5/s,
    /captures most.*Only one move can be played/s,
    /Win in two.*needs all 48 seeds/s,
  ]);
  await press(page, 'captured');
  await saveQuestion(page, '<i>Ama</i> sows.');
  await press(page, 'add');
  await addNumbers(page, 'column-adding', [47, 38]);
  await giveTitle(page, 'Friday');
  await press(page, 'use', 'record');
  const link = await assignToNewClass(page, ['Ama', 'Kofi']);

  const elsewhere = await browser.newContext();
  const pupil = await elsewhere.newPage();
  await pupil.goto(link);
  await expect(pupil.locator('oware-exercise')).toContainText('<i>Ama</i> sows.');
  const { code } = await finishSitting(pupil, ['alone', 'alone']);
  await elsewhere.close();

  await takeIn(page, '2. Kofi', code);
  await expect(page.locator('.hand-ins')).toContainText(/Kofi.*Adding in columns, alone/s);
  await untilSaved(page);
  await page.goto('en/make.html');
  await button(page, /^Friday 2 questions/).click();
  await press(page, 'use', 'print');
  await page.emulateMedia({ media: 'print' });
  const sheets = page.locator('.print-tray .sheet');
  await expect(sheets.first()).toContainText('<i>Ama</i> sows.');
  await expect(sheets.last()).toBeVisible();
  await expect(sheets.last()).toContainText(/Answer key.*1\.\s*5\s*2\.\s*85/s);
});

test('no edit is lost to Back, a reload, a second tab or a broken link', async ({
  page,
  context,
}) => {
  await page.goto(`en/make.html#${MADE}`);
  await button(page, 'Move question 1 down').click();
  await expect(button(page, 'Move question 2 down')).toBeFocused();
  await inAHurry(page, () => button(page, 'Remove question 1').dblclick());
  await expect(answersListed(page)).toHaveText([CAPTURED]);
  await press(page, 'undo');
  await expectAccessible(page);

  // While one tab changes a question, the other moves it.
  await button(page, 'Change question 1').click();
  await press(page, 'next');
  await page.getByLabel('Your own words').fill('x'.repeat(83));
  await untilKept(page);
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText('That is 3 characters too long.');
  await expect(button(page, 'Save')).toBeDisabled();
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Move question 1 down').click();
  await expect(page.getByRole('heading', { name: 'Question 2' })).toBeVisible();
  await saveQuestion(page, 'Look hard.');
  await expect(other.locator('.make-list > li').last()).toContainText('Look hard.');
  await other.close();
  await page.goBack();
  await page.goBack();
  await expect(page.locator('.make-list > li')).toHaveText([/Answer: 5/, /Look hard/]);

  // North's move from Show the class is turned round, and joins the same set.
  await page.goto('en/make.html?position=1-0-0-0-3-0-0-0-0-0-0-2-0-0-S&move=f');
  await press(page, 'next', 'landing');
  await saveQuestion(page);
  await expect(answersListed(page)).toHaveText([CAPTURED, STOCK, 'Answer: top b']);
  await untilKept(page);

  await page.goto(page.url().slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('The end of this link is missing');
  await button(page, 'Remove “Friday”').click();
  await press(page, 'undo');
  await expect(page.locator('.make-kept li')).toHaveText([/Friday\s+3 questions/]);
});

test('with storage blocked, an open set changes language unwarned, and a closed one is warned of', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  const warnedAt: string[] = [];
  page.on('dialog', (dialog) => {
    warnedAt.push(page.url());
    void dialog.accept();
  });
  await page.goto(`en/make.html#${MADE}`);
  await giveTitle(page, 'Vendredi');
  await maker(page).locator('summary').click();
  await maker(page).getByRole('link', { name: 'Français' }).click();
  await expect(page).toHaveURL(/fr\/make/);
  await expect(page.getByRole('heading', { name: 'Vendredi' })).toBeVisible();
  await press(page, 'use', 'close', 'sets');
  await page.reload();
  expect(warnedAt).toEqual([expect.stringMatching(/fr\/make\.html$/)]);
});

test('from a memory stick, a question is drawn, and the line to paste is said to be local', async ({
  page,
}) => {
  await page.goto(fileUrl('en/make.html'));
  await press(page, 'drawn');
  await page.getByLabel('Skill').selectOption('story-problems');
  await expect(page.locator('optgroup[label="Choosing an answer"] option')).toHaveCount(1);
  await page.getByLabel('Skill').selectOption('times-tables');
  const preview = page.locator('.make-preview');
  const first = await preview.innerHTML();
  await press(page, 'another');
  await expect.poll(() => preview.innerHTML()).not.toBe(first);
  const answers = await preview.locator('.make-answer').allInnerTexts();
  await expectAccessible(page);
  await press(page, 'next', 'save');
  await expect(answersListed(page)).toHaveText(answers);
  await press(page, 'use', 'embed');
  await expect(page.locator('.note')).toContainText('on this device');
  await expect(page.getByLabel('The line to paste')).toHaveValue(
    /^<iframe src="file:.*embed\.html#made=/,
  );
});

test('a child makes a puzzle from a game, and a friend’s answers are nobody’s', async ({
  page,
}) => {
  await playFrom(page, 'game=1&level=1');
  await openMenu(page);
  await expect(page.getByRole('link', { name: 'for a friend' })).toHaveAttribute(
    'href',
    'make.html?position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-S&for=friend',
  );
  await page.goto('en/lessons/capture.html#puzzle');
  await expect(page.getByRole('link', { name: 'for a friend' })).toHaveAttribute(
    'href',
    /\/en\/make\.html\?position=.*&for=friend$/,
  );
  await page.goto('en/puzzles.html#capture-1');
  await page.getByRole('link', { name: 'for a friend' }).click();
  for (const name of ['next', 'landing', 'play']) {
    await expect(page.locator(`[data-do=${name}]`)).toBeVisible();
    await expectOnOneScreen(page);
    await expect(maker(page)).not.toContainText('Answer');
    await press(page, name);
  }
  await finishActivity(page.locator('oware-exercise'));
  expect((await storedRows(page)).filter(({ type }) => type === 'attempt')).toEqual([]);
  await page.goto('en/make.html');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Start a new set']);
});
