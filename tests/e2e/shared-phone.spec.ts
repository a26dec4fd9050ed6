// What happens the second time: a reload, another tab, another child.
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import { answerWrong, ASSIGNMENT, count, stumbleOnOneScreen } from './journeys/activities.ts';
import { buttonIn, finishActivity, nextTask, placeIn } from './journeys/lesson.ts';
import { expectOnOneScreen } from './journeys/one-screen.ts';
import {
  countWithMe,
  house,
  hurry,
  listedMoves,
  openMenu,
  openSetup,
  playFrom,
  reloadOnceSaved,
  tool,
} from './journeys/play.ts';
import {
  addPlayers,
  answerRight,
  become,
  describeProfile,
  openChooser,
  resultsOf,
} from './journeys/pupil.ts';

const cardOn = (page: Page) => page.locator('oware-exercise').first();
const press = (page: Page, name: string) => page.getByRole('button', { name }).click();
const codeOn = (page: Page) => page.locator('.hand-in-code');

async function open(page: Page, address: string, player?: string): Promise<void> {
  await page.goto(address);
  await addPlayers(page);
  if (player) await become(page, player);
}

async function takeEveryHint(page: Page): Promise<void> {
  for (let hints = 0; hints < 3; hints++) {
    await nextTask(cardOn(page));
    await buttonIn(cardOn(page), 'hint').click();
  }
}

async function sit(page: Page, questions = 3): Promise<string> {
  for (let done = 0; done < questions; done++) await answerRight(cardOn(page));
  await buttonIn(cardOn(page), 'next').waitFor();
  await nextTask(cardOn(page));
  return codeOn(page).innerText();
}

test('a second child starts a lesson clean, and can be credited with every card', async ({
  page,
}) => {
  await open(page, 'en/lessons/sowing.html', 'Ama');
  const [watch, sow] = [page.locator('#watch'), page.locator('#sow')];
  await finishActivity(watch);
  await nextTask(sow);
  for (const place of [0, 1, 8]) await placeIn(sow, place).click();
  await answerWrong(cardOn(page));

  await become(page, 'Kofi');
  await expect(page.locator('.note.slip:visible, [data-done]')).toHaveCount(0);
  expect(await nextTask(sow)).toMatchObject({ place: 0 });
  await answerRight(cardOn(page));
  for (const card of [watch, sow]) await finishActivity(card);
  expect(await resultsOf(page, 'Kofi')).toEqual(['alone', 'alone']);

  await become(page, 'Ama');
  await expect(sow).not.toHaveAttribute('data-done');
  expect(await nextTask(sow)).toMatchObject({ place: 2 });
});

test.describe('an assignment', () => {
  test('remembers hints and tries over a reload', async ({ page }) => {
    await page.goto(ASSIGNMENT);
    await takeEveryHint(page);
    await reloadOnceSaved(page);
    await answerRight(cardOn(page));
    await answerWrong(cardOn(page));
    await reloadOnceSaved(page);
    await answerWrong(cardOn(page));
    await expect(page.locator('.step-seeds [data-sown]')).toHaveCount(2);
    expect(await resultsOf(page, 'guest')).toEqual(['helped', 'wrong']);
  });

  test('keeps its code when a tab that heard nothing answers once more', async ({
    page,
    context,
  }) => {
    const stale = await context.newPage();
    await stale.addInitScript(() => delete window.BroadcastChannel);
    for (const tab of [stale, page]) await tab.goto(ASSIGNMENT);
    await nextTask(cardOn(stale));
    const code = await sit(page);
    await answerWrong(cardOn(stale));
    for (const tab of [stale, page]) {
      await reloadOnceSaved(tab);
      await expect(codeOn(tab)).toHaveText(code);
    }
    expect(await resultsOf(page, 'guest')).toEqual(['alone', 'alone', 'alone']);
  });

  test('asks who is next, and keeps the first child’s code and marks', async ({ page }) => {
    await open(page, ASSIGNMENT, 'Ama');
    const code = await sit(page);
    await press(page, 'Start again for another pupil');
    await expect(page.getByRole('heading', { name: 'Who is next?' })).toBeFocused();
    await expectAccessible(page);
    await become(page, 'Guest');
    await answerWrong(cardOn(page));
    await become(page, 'Ama');
    await expect(codeOn(page)).toHaveText(code);
    expect(await resultsOf(page, 'Ama')).toEqual(['alone', 'alone', 'alone']);
  });

  test('goes on where it was for a guest who claims it, without an earlier guest’s answers', async ({
    page,
  }) => {
    await open(page, 'en/practice.html?skill=counting');
    await answerWrong(cardOn(page));
    await reloadOnceSaved(page);
    await page.goto(ASSIGNMENT);
    await sit(page);
    await press(page, 'Start again for another pupil');
    await become(page, 'Guest');
    await press(page, 'Yes, start again');
    await answerWrong(cardOn(page));
    await answerRight(cardOn(page));
    await become(page, 'Kofi', 'Yes, it’s my work');
    await expect(page.locator('.step-seeds [data-sown]')).toHaveCount(1);
    await sit(page, 2);
    expect(await resultsOf(page, 'Kofi')).toEqual(['helped', 'alone', 'alone']);
    await become(page, 'Ama', 'Yes, it’s my work');
    expect(await resultsOf(page, 'Ama')).toEqual(['wrong']);
  });

  test('keeps a child’s own code when they claim what a second guest has begun', async ({
    page,
  }) => {
    await open(page, ASSIGNMENT, 'Ama');
    const code = await sit(page);
    await become(page, 'Guest');
    await sit(page);
    await press(page, 'Start again for another pupil');
    await become(page, 'Guest');
    await press(page, 'Yes, start again');
    await become(page, 'Ama', 'Yes, it’s my work');
    await reloadOnceSaved(page);
    await expect(codeOn(page)).toHaveText(code);
  });

  test('fits a small phone, from its first question to the next pupil’s', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 560 });
    await open(page, ASSIGNMENT);
    await stumbleOnOneScreen(page);
    expect((await page.locator('.qr-code').boundingBox()).height).toBeGreaterThan(240);
    await press(page, 'Start again for another pupil');
    await become(page, 'Guest');
    await expect(page.getByText('Has your teacher got this code?')).toBeVisible();
    await expectOnOneScreen(page);
    await press(page, 'Yes, start again');
    await expect(page.getByRole('img', { name: '0 of 3' })).toBeVisible();
    await expect(cardOn(page)).toHaveAttribute('data-asking');
    await expectOnOneScreen(page);
  });

  test('keeps its code for a guest who claims it afterwards', async ({ page }) => {
    await open(page, ASSIGNMENT);
    const code = await sit(page);
    await become(page, 'Ama', 'Yes, it’s my work');
    await expect(codeOn(page)).toHaveText(code);
  });
});

test('the guest’s work is offered to its owner after another child, and closing the question keeps the picture', async ({
  page,
}) => {
  await page.goto('en/practice.html?skill=counting');
  await answerRight(cardOn(page));
  await openChooser(page);
  await describeProfile(page, 'Drum');
  await expect(page.getByRole('heading', { name: 'Was that you?' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('.profile-chip')).toHaveText('Drum');

  await openChooser(page);
  await press(page, 'New player');
  await describeProfile(page, 'Moon');
  await press(page, 'Yes, it’s my work');
  await expect(page.locator('.step-seeds [data-sown]')).toHaveCount(1);
});

test('a player who is brought back to a taken picture picks another', async ({ page }) => {
  await open(page, 'en/index.html');
  await page.evaluate(async () => {
    await window.owareLogbook.add({ type: 'profile', picture: 'sun', name: '' }, 'old');
    await window.owareLogbook.add({ type: 'removal' }, 'old');
  });
  await openChooser(page);
  await page.getByText('Bring a player back').click();
  await press(page, 'Sun');
  await expect(page.getByText('Someone else has your picture')).toBeVisible();
  await expect(page.getByRole('radio', { name: /Sun|Fish/ })).toHaveCount(0);
  await press(page, 'That’s me');
  await expect(page.locator('.profile-chip')).toHaveText('Bird');
});

test('a puzzle whose answer was shown is won alone only on another day', async ({ page }) => {
  const link = page.locator('.puzzle-lane a[href="#capture-1"]');
  const leave = () => page.getByRole('link', { name: 'Leave' }).click();
  const solveAgain = async () => {
    await link.click();
    await answerRight(cardOn(page));
    await leave();
  };
  await page.goto('en/puzzles.html#capture-1');
  await takeEveryHint(page);
  await leave();
  for (let goes = 0; goes < 2; goes++) {
    await solveAgain();
    await expect(link).toHaveAttribute('data-solved', 'helped');
  }
  await page.clock.setFixedTime(Date.now() + 2 * 24 * 60 * 60 * 1000);
  await solveAgain();
  await expect(link).toHaveAttribute('data-solved', 'alone');
  expect(await resultsOf(page, 'guest')).toEqual(['helped']);
});

test('practice goes on after a reload, and counts questions and not tries', async ({ page }) => {
  await page.goto('en/practice.html?skill=counting');
  const card = cardOn(page);
  for (let question = 0; question < 8; question++) {
    if (question < 3) {
      for (let tries = 0; tries < 3; tries++) await answerWrong(card);
      await answerRight(card);
    }
    if (question === 5) {
      await nextTask(card);
      const asked = await card.locator('.stage').ariaSnapshot();
      await reloadOnceSaved(page);
      await expect(page.locator('.step-seeds [data-sown]')).toHaveCount(5);
      expect(await card.locator('.stage').ariaSnapshot()).toBe(asked);
    }
    await answerRight(card);
  }
  await nextTask(card);
  await expect(page.getByText('You did 5 of 8 alone.')).toBeVisible();
  await reloadOnceSaved(page);
  await expect(page.getByText('You did 5 of 8 alone.')).toBeVisible();
  await page.getByRole('link', { name: 'Another round' }).click();
  await expect(page.locator('.step-seeds i:not([data-sown])')).toHaveCount(8);
});

test.describe('a game', () => {
  test('is each child’s own, and Play from here sets it aside', async ({ page }) => {
    await open(page, 'en/play.html', 'Ama');
    await playFrom(page, 'moves=FfB');
    await become(page, 'Kofi');
    await expect(listedMoves(page)).toHaveCount(0);
    await openSetup(page);
    await page.locator('[data-do=start]').click();
    await become(page, 'Ama');
    await expect(listedMoves(page)).toHaveText(['F', 'f', 'B']);

    await playFrom(page, 'moves=A');
    await expect(page.getByText('Your earlier game is kept.')).toBeInViewport();
    await expectAccessible(page);
    await reloadOnceSaved(page);
    await openMenu(page);
    await press(page, 'Go back to my earlier game');
    await expect(listedMoves(page)).toHaveText(['F', 'f', 'B']);
  });

  test('counts an answer once, though it is undone and the page reloaded', async ({ page }) => {
    await page.goto('en/play.html');
    await hurry(page);
    await countWithMe(page);
    for (const isRight of [false, true]) {
      await house(page, 'B').click();
      await count(page, isRight);
      await tool(page, 'undo').click();
      await reloadOnceSaved(page);
    }
    expect(await resultsOf(page, 'guest')).toEqual(['helped']);
  });

  test('for two records nobody’s answers, and says so', async ({ page }) => {
    await open(page, 'en/play.html', 'Ama');
    await playFrom(page, 'moves=F');
    await countWithMe(page);
    await expect(page.locator('.counting')).toContainText('the answers are not recorded');
    await house(page, 'b').click();
    await count(page, false);
    expect(await resultsOf(page, 'Ama')).toEqual([]);
  });
});
