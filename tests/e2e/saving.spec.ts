import { randomBytes } from 'node:crypto';
import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, fileUrl, test } from './fixtures.ts';
import { finishActivity, nextTask } from './journeys/lesson.ts';
import {
  answerRight,
  describeProfile,
  openChooser,
  plantWork,
  storedRows,
} from './journeys/pupil.ts';

const LESSON = 'lessons/landing.html';

const questionsOn = (page: Page): Locator => page.locator('oware-exercise').first();
const doneIn = (page: Page): Locator => questionsOn(page).locator('.pips .done');
const attemptsOn = async (page: Page) =>
  (await storedRows(page)).filter(({ type }) => type === 'attempt');

test('a lesson resumes after a reload in mid-animation, and in another language @core', async ({
  page,
}) => {
  await page.goto(`en/${LESSON}`);
  for (const guide of await page.locator('oware-guide').all()) await finishActivity(guide);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await answerRight(questionsOn(page));
  await page.reload();
  await expect(doneIn(page)).toHaveCount(1);
  const kinds = (await attemptsOn(page)).filter(({ kind }) => kind !== 'guided-move');
  expect(kinds).toMatchObject([{ skill: 'counting-on', result: 'alone', source: 'lesson' }]);

  await page.goto(`fr/${LESSON}`);
  await expect(questionsOn(page)).toBeInViewport();
  await expect(doneIn(page)).toHaveCount(1);
});

test('a lesson shared between two tabs is finished, and the path shows it', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(`en/${LESSON}`);
  // All but two activities are only reported as done, which keeps the test short.
  await page.locator('[data-activity]').evaluateAll((hosts) => {
    const report = { bubbles: true, detail: { done: 1, of: 1 } };
    for (const host of hosts.slice(2))
      host.dispatchEvent(new CustomEvent('oware-progress', report));
  });
  await finishActivity(other.locator('[data-activity]').nth(0));
  await page.bringToFront();
  await finishActivity(page.locator('[data-activity]').nth(1));

  // A headless browser never hides a tab, so it is told that this one has come back into view.
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.locator('[data-activity]').first()).toHaveAttribute('data-done');
  await page.goto('en/index.html');
  await expect(page.locator('[data-lesson="landing"]')).toHaveAttribute('data-state', 'done');
});

test('each child finds a lesson where they left it', async ({ page }) => {
  await page.goto(`en/${LESSON}`);
  await answerRight(questionsOn(page));
  await expect.poll(() => attemptsOn(page)).toHaveLength(1);
  await expect(questionsOn(page), 'saving leaves the reply on screen').not.toHaveAttribute(
    'data-asking',
  );
  await nextTask(questionsOn(page));
  await openChooser(page);
  await describeProfile(page, 'Drum');
  await page.getByRole('button', { name: 'Yes, it’s my work' }).click();
  await expect(doneIn(page)).toHaveCount(1);

  await openChooser(page);
  await page.getByRole('button', { name: 'New player' }).click();
  await describeProfile(page, 'Moon');
  await expect(doneIn(page)).toHaveCount(0);

  await openChooser(page);
  await page.getByRole('button', { name: 'Drum' }).last().click();
  await expect(doneIn(page)).toHaveCount(1);
});

test.describe('when work cannot be saved', () => {
  const noticeOn = (page: Page): Locator => page.locator('.saving-reason');

  async function dismissAndAnswer(page: Page, cause: RegExp): Promise<void> {
    await page.goto(`en/${LESSON}`);
    await expect(noticeOn(page)).toBeVisible();
    await expect(noticeOn(page)).toHaveText(cause);
    await noticeOn(page).getByRole('button', { name: 'Close' }).click();
    await expect(page.getByRole('button', { name: 'Work isn’t being saved' })).toBeFocused();
    await answerRight(questionsOn(page));
    await nextTask(questionsOn(page));
    await expect(doneIn(page)).toHaveCount(1);
  }

  test('because storage is blocked, the lesson still works', async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'indexedDB', {
        get() {
          throw new DOMException('Refused', 'SecurityError');
        },
      }),
    );
    await dismissAndAnswer(page, /does not let the page keep/);
  });

  test('because it is from a newer version, nothing is overwritten', async ({ page }) => {
    await plantWork(page, [], 99);
    const before = await storedRows(page);
    await dismissAndAnswer(page, /newer copy/);
    expect(await storedRows(page)).toEqual(before);
  });

  test('because the device fills up, nothing moves, and it catches up later', async ({
    page,
    context,
  }) => {
    await page.goto('index.html');
    const devtools = await context.newCDPSession(page);
    const { origin } = new URL(page.url());
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1e6 });
    await page.goto(`en/${LESSON}`);
    await nextTask(questionsOn(page));
    const top = async () => (await questionsOn(page).boundingBox()).y;
    const before = await top();

    await page.evaluate(() => window.owareLogbook?.ready);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    // Chromium goes by the room that it last saw, until a write is too large for that.
    await page.evaluate(
      (noise) => window.owareLogbook.offer([{ put: [{ id: 'large', noise }] }]),
      randomBytes(2e6).toString('hex'),
    );
    await answerRight(questionsOn(page));
    await expect(noticeOn(page)).toHaveText(/device is full/);
    await expect(noticeOn(page)).toBeInViewport();
    expect(await top()).toBe(before);

    await devtools.send('Storage.overrideQuotaForOrigin', { origin });
    await answerRight(questionsOn(page));
    await expect(noticeOn(page)).toBeHidden();
    expect(await attemptsOn(page)).toHaveLength(2);
  });
});

test('damaged work is left as it is, and new work is saved beside it', async ({ page }) => {
  const torn = { id: 'torn', profile: 'ama', type: 'attempt' };
  await plantWork(page, [torn]);
  await page.goto(`en/${LESSON}`);
  await page.getByRole('button', { name: 'Some old work is damaged' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Close' }).click();
  await answerRight(questionsOn(page));
  await page.reload();
  await expect(doneIn(page)).toHaveCount(1);
  expect(await storedRows(page)).toContainEqual(torn);
});

test('from a folder, pages share work or else say that they do not @core', async ({
  page,
  browserName,
}) => {
  await page.goto(fileUrl(`en/${LESSON}`));
  await answerRight(questionsOn(page));
  await page.reload();
  await expect(doneIn(page)).toHaveCount(1);

  const shared = browserName !== 'firefox';
  await expect(page.getByText('Saved for this page only')).toHaveCount(shared ? 0 : 1);
  await page.goto(fileUrl('en/index.html'));
  const stop = page.locator('[data-lesson="landing"]');
  await expect(stop).toHaveAttribute('data-state', shared ? 'started' : 'new');
});
