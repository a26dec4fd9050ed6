import type { Page } from '@playwright/test';
import { expect, expectAccessible, inAHurry, test } from './fixtures.ts';
import { answerWrong } from './journeys/activities.ts';
import { buttonIn, finishActivity, nextTask, openLesson, placeIn } from './journeys/lesson.ts';
import { expectOnOneScreen } from './journeys/one-screen.ts';
import { addPlayers, answerRight, become, plantWork } from './journeys/pupil.ts';

const LESSON = 'en/lessons/sowing.html';

test.use({ viewport: { width: 360, height: 560 } });

const expectAt = (page: Page, step: string) =>
  expect(page.locator('.step:visible')).toHaveAttribute('data-step', step);

async function jumpTo(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name: 'Steps of this lesson' }).click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

test('the large button leads on from one place, and the bar back or to any step @core', async ({
  page,
}) => {
  await page.goto(LESSON);
  const wayOn = page.locator('.way-on:visible');
  await placeIn(page.locator('#watch'), 1).click();
  const place = await wayOn.boundingBox();
  await finishActivity(page.locator('#watch'));
  await inAHurry(page, () => wayOn.dblclick());
  await expectAt(page, 'sow');
  await expect(page.locator('.step-seeds [data-sown]')).toHaveCount(1);

  await jumpTo(page, 'One seed, one house');
  await expect(page.locator('.words:visible')).toBeFocused();
  await nextTask(page.locator('#one-each'));
  expect(await wayOn.boundingBox()).toEqual(place);
  await page.getByRole('button', { name: 'One step back' }).click();
  await page.reload();
  await expectAt(page, 'next-seed');

  await page.getByRole('button', { name: 'Steps of this lesson' }).click();
  await expect(page.getByRole('button', { name: '1 Sowing Done' })).toBeVisible();
  await expectOnOneScreen(page);
  await expectAccessible(page);
});

test('a move that is being watched stops when its step is left', async ({ page }) => {
  await page.clock.install();
  await openLesson(page, LESSON);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await buttonIn(page.locator('#watch'), 'play').click();
  await jumpTo(page, 'Your turn');
  await page.clock.runFor(60_000);
  await expect(page.locator('#watch')).not.toHaveAttribute('data-done');
});

test('released anchors lead to their steps', async ({ page }) => {
  for (const [address, step] of [
    [`${LESSON}#corner`, 'corner'],
    [`${LESSON}#where-next`, 'next-seed'],
    ['en/lessons/board.html#show-what-you-can-do', 'check'],
    [`hu/lessons/sowing.html#${encodeURIComponent('te-jössz')}`, 'sow'],
    ['fr/lessons/sowing.html#%E0%A4%A', 'watch'],
    [`${LESSON}#main`, 'watch'],
  ]) {
    await page.goto(address);
    await page.evaluate(() => window.owareLogbook.ready);
    await expectAt(page, step);
  }
});

test('a place that the first release stored leads to its step, and each child to their own', async ({
  page,
}) => {
  const place = { at: 2e12, profile: 'ama', type: 'activity', lesson: 'sowing' };
  await plantWork(page, [
    { ...place, id: 'p1', activity: 'watch', done: 1, of: 1 },
    { ...place, id: 'p2', at: 2e12 + 1, activity: 'next-seed', done: 2, of: 4 },
  ]);
  await page.goto(LESSON);
  await expectAt(page, 'next-seed');
  await expect(page.locator('#next-seed .pips .done')).toHaveCount(2);
  await jumpTo(page, 'Show what');
  await become(page, 'Guest');
  await expectAt(page, 'watch');
  await page.reload();
  await expectAt(page, 'watch');
  await become(page, 'Ama');
  await expectAt(page, 'next-seed');
});

test('the closing check, passed alone, finishes the lesson', async ({ page }) => {
  await page.goto(LESSON);
  await jumpTo(page, 'Show what you can do');
  const check = page.locator('#check');
  await answerWrong(check);
  await finishActivity(check);
  await page.goto(`${LESSON}#end`);
  const end = page.locator('.lesson-end');
  await expect(end.locator('.words')).toHaveText(/^Nearly there/, { useInnerText: true });

  await jumpTo(page, 'Show what you can do');
  await buttonIn(check, 'restart').click();
  await finishActivity(check);
  await page.goto(`${LESSON}#end`);
  await expect(end.locator('.words')).toHaveText(/^Well done!\s+You can /, { useInnerText: true });
  const skipped = end.getByRole('group', { name: 'Steps you skipped' }).getByRole('button');
  await expect(skipped).toHaveCount(5);
  await expectOnOneScreen(page);
  await expectAccessible(page);

  await skipped.nth(1).click();
  await finishActivity(page.locator('#sow'));
  await buttonIn(page.locator('#sow'), 'next').click();
  await expect(skipped).toHaveCount(4);

  const offered = await end.locator('.next-step').evaluate(({ href }) => href);
  await page.getByRole('link', { name: 'Leave' }).click();
  await expect(page.locator('.stop[data-lesson=sowing]')).toHaveAttribute('data-state', 'done');
  await expect(page.locator('.next-step')).toHaveJSProperty('href', offered);
});

test('a teacher can see the whole page, and send its address', async ({ page }) => {
  await page.goto(LESSON);
  await addPlayers(page);
  await jumpTo(page, 'See the whole page');
  await expect(page).toHaveURL(/view=page/);
  await page.reload();
  await expect(page.locator('[data-activity]:visible')).toHaveCount(6);
  await expect(page.getByRole('heading', { name: 'Round the corner' })).toBeVisible();
  await answerRight(page.locator('#next-seed'));
  await expectAccessible(page);

  await page.getByRole('button', { name: 'One step at a time' }).click();
  await expect(page).not.toHaveURL(/view=page/);
  await expectOnOneScreen(page);
});

test.describe(() => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test('a puzzle whose script is lost on the way holds up no other step, and can be asked for again', async ({
    page,
  }) => {
    await page.route('**/prover.*.js', (route) => route.abort());
    await page.goto('en/lessons/chains.html');
    await finishActivity(page.locator('#walk-back'));
    await jumpTo(page, 'A puzzle');
    await expect(page.locator('.note:visible')).toContainText('This step has not arrived');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('#puzzle')).toHaveAttribute('data-asking');
    await expectOnOneScreen(page);
  });
});
