import { setAddress } from '../../src/features/sets/model/link.ts';
import { expect, test } from './fixtures.ts';
import { assignToNewClass, finishSitting, sitQuestion, takeIn } from './journeys/assignment.ts';
import { reloadOnceSaved } from './journeys/play.ts';
import { button, goToView, showUnit, untilSaved } from './journeys/record.ts';

const TITLE = '<b>Friday</b> =1+1';
const board = { houses: [0, 0, 0, 1, 0, 2, 1, 2, 4, 4, 0, 0], stores: { south: 0, north: 0 } };
const question = { from: 'board', board, house: 5, level: 2, words: '' };
const ADDRESS = setAddress({
  edition: 2,
  title: TITLE,
  questions: ['captured', 'landing'].map((ask) => ({ ...question, ask })),
});

test('a set is assigned once, sat, and taken in by typing and by scanning', async ({
  page,
  browser,
}) => {
  await page.goto(`en/record.html#view=work&${ADDRESS}`);
  const link = await assignToNewClass(page, ['Ama', 'Kofi']);
  await untilSaved(page);
  await page.reload();
  await expect(page.locator('.work-title')).toContainText(TITLE);

  // One undo takes it away, and no reload brings it back.
  await button(page, 'Undo').click();
  await untilSaved(page);
  await page.reload();
  await button(page, 'Give it to this class').click();

  const pupil = await browser.newPage();
  await pupil.goto(link.slice(0, -3));
  await expect(pupil.getByText('The end of this link is missing')).toBeVisible();
  await pupil.goto(link);
  await expect(pupil.getByRole('heading', { name: TITLE })).toBeVisible();
  await sitQuestion(pupil, 'wrong');
  await reloadOnceSaved(pupil);
  const { code, scan } = await finishSitting(pupil, ['alone']);
  await pupil.close();

  await takeIn(page, '1. Ama', code);
  await untilSaved(page);
  await page.goto('index.html');
  await page.goto(scan);
  await takeIn(page, '2. Kofi');
  await expect(page.locator('.hand-ins .answer-list').last().getByRole('listitem')).toHaveText([
    /changes no mark\), wrong/,
    /Counting on, alone/,
  ]);

  await goToView(page, 'table');
  await showUnit(page, 'count');
  await expect(button(page, /, Counting on, alone, .*level 2, .*work$/)).toHaveCount(2);
  await showUnit(page, 'add');
  await expect(button(page, /^Ama, Adding, /)).not.toHaveAccessibleName(/work$/);
});
