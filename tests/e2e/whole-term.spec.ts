// One teacher, one phone and 58 pupils, through six weeks.
import type { Page } from '@playwright/test';
import { STANDINGS } from '../../src/exercises/model/standing.ts';
import { range } from '../../src/shared/lists.ts';
import { expect, test } from './fixtures.ts';
import { periodCard, planTerm, showWeek } from './journeys/calendar.ts';
import { enterCheck } from './journeys/check.ts';
import { finishMarking, markGroup, runGroups, seating } from './journeys/groups.ts';
import { goToView, pasteClass, savedFile, untilSaved } from './journeys/record.ts';
import { openFamilySlip, openHeadReport } from './journeys/reports.ts';
import { missToday, openTodaysCheck, takeNextStep, teachToday } from './journeys/teach.ts';

test.use({ viewport: { width: 360, height: 560 } });

const NAMES = range(1, 58).map((number) => `Pupil ${number}`);

/** How many pupils each check finds at each standing. Pupils keep their order. */
const FOUND = { start: [20, 19, 12, 7, 0], middle: [10, 18, 20, 8, 2], end: [4, 13, 25, 10, 6] };

const resultsOf = (form) =>
  Object.fromEntries(
    FOUND[form]
      .flatMap((count, rank) => Array(count).fill(STANDINGS[rank]))
      .map((standing, index) => [NAMES[index], standing]),
  );

/** Three a week, from a Monday. */
const dateOf = (period) =>
  new Date(2027, 0, 11 + 7 * Math.floor((period - 1) / 3) + 2 * ((period - 1) % 3), 9);

/** Runs in each page. The count lasts from one page to the next. */
function countTaps(): void {
  const count = () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1);
  addEventListener('pointerdown', count, true);
}

async function tapsIn(page: Page, act: () => Promise<unknown>): Promise<number> {
  await page.evaluate(() => sessionStorage.removeItem('taps'));
  await act();
  return page.evaluate(() => Number(sessionStorage.taps));
}

async function giveCheck(page: Page, open: (page: Page) => Promise<void>, form): Promise<number> {
  const taps = await tapsIn(page, async () => {
    await open(page);
    await enterCheck(page, resultsOf(form));
  });
  await untilSaved(page);
  return taps;
}

/** One pupil is away, and five fall short. Gives the pupils who were on the list. */
async function ordinaryDay(page: Page): Promise<string[]> {
  await teachToday(page);
  const names = page.locator('.mark-list .pupil-name [translate=no]');
  await expect(names.first()).toBeVisible();
  const listed = await names.allTextContents();
  const exceptions = ['absent', 'not yet', 'not yet', 'with help', 'with help', 'with help'];
  await markGroup(page, Object.fromEntries(exceptions.map((mark, at) => [listed[at], mark])));
  await finishMarking(page);
  return listed;
}

async function allThatIsKnown(page: Page) {
  await goToView(page, 'next');
  await expect(page.locator('.card.group')).toHaveCount(3);
  const seats = await seating(page);
  await goToView(page, 'files');
  const csv = (await savedFile(page, 'CSV')).buffer.toString();
  return { seats, csv, report: await (await openHeadReport(page)).innerText() };
}

test('a class of 58 goes through six weeks, in few taps', async ({ page, browser, baseURL }) => {
  test.slow();
  const taps = { checks: [], days: [] };
  await page.addInitScript(countTaps);
  await page.clock.setFixedTime(dateOf(0));
  await page.goto('en/teachers.html');
  await takeNextStep(page);
  await pasteClass(page, NAMES);
  await untilSaved(page);

  await page.goto('en/teachers.html');
  taps.checks.push(await giveCheck(page, takeNextStep, 'start'));
  await runGroups(page, 3);
  await expect(page.locator('.card.group')).toHaveCount(3);
  const firstSeats = await seating(page);
  let groups = firstSeats.map((tables) => tables.flat().sort());
  expect(groups.map(({ length }) => length)).toEqual([20, 19, 19]);
  await untilSaved(page);
  await page.getByRole('link', { name: 'Plan the term' }).click();
  await planTerm(page, 6, 3);

  await page.goto('en/term.html?view=pack&week=2');
  await expect(page.locator('.week-materials')).toContainText(
    /Group 1 · For 20 pupils: 5 boards.*Group 3 · For 19 pupils: 5 boards/s,
  );

  const taughtGroups = new Set();
  for (const period of range(1, 18)) {
    await page.clock.setFixedTime(dateOf(period));
    await page.goto('en/teachers.html');
    if (period === 5) await missToday(page);
    else if (period === 10) {
      await page.goto('en/record.html#view=next');
      await expect(page.locator('.card.group').first()).toContainText(
        /so far: \d+ of 20\.\s+This is for extra practice/,
      );
      await expect(page.locator('.undo-bar p')).toContainText('(Jan 29)');
      await expect.poll(() => seating(page), 'marks move nobody').toEqual(firstSeats);
      await page.goto('en/teachers.html');
      taps.checks.push(await giveCheck(page, openTodaysCheck, 'middle'));
      groups = (await seating(page)).map((tables) => tables.flat().sort());
      expect(groups.map(({ length }) => length)).toEqual([10, 18, 30]);
    } else if (period === 18) taps.checks.push(await giveCheck(page, openTodaysCheck, 'end'));
    else {
      let listed;
      taps.days.push(await tapsIn(page, async () => (listed = await ordinaryDay(page))));
      // The whole class learns the game first.
      expect(period <= 3 ? [NAMES.toSorted()] : groups).toContainEqual(listed.toSorted());
      if (period > 3) taughtGroups.add(groups.findIndex((group) => group.includes(listed[0])));
    }
  }
  await expect(page).toHaveURL(/#view=reports$/);
  console.log(`Taps: ${JSON.stringify(taps)}`);
  expect(taughtGroups.size).toBe(3);
  expect(Math.min(...taps.checks)).toBeGreaterThan(NAMES.length);
  expect(Math.max(...taps.checks)).toBeLessThanOrEqual(70);
  expect(Math.max(...taps.days)).toBeLessThanOrEqual(25);

  const known = await allThatIsKnown(page);
  expect(known.report).toMatch(/Can add within 20: 19, then\s30, then\s41, of\s58\./);
  await expect(await openFamilySlip(page, NAMES[57])).toContainText('=');
  await goToView(page, 'files');
  const backup = await savedFile(page, 'Save a backup');

  const newPhone = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await newPhone.clock.setFixedTime(dateOf(18));
  await newPhone.goto('en/record.html');
  await newPhone.getByLabel('Restore a backup').setInputFiles(backup);
  await expect(newPhone.locator('.filing-reply')).toContainText('Class restored: 2B');
  expect(await allThatIsKnown(newPhone)).toEqual(known);
  await untilSaved(newPhone);
  await newPhone.goto('en/term.html');
  await showWeek(newPhone, 2);
  await expect(periodCard(newPhone, 2)).toHaveAttribute('data-is', 'missed');

  await newPhone.clock.setFixedTime(dateOf(19));
  await newPhone.goto('en/teachers.html');
  await newPhone.getByRole('link', { name: 'Plan the next term' }).click();
  const first = await newPhone.locator('.term-groups small').first().innerText();
  await planTerm(newPhone, 6, 3);
  await expect(periodCard(newPhone, 1)).toContainText(first.replace('First lesson: ', ''));
  await expect(newPhone.locator('[data-is=together]')).toHaveCount(0);
  await newPhone.close();
});
