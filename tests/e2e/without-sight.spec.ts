import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { buttonIn, doTask, nextTask, placeIn } from './journeys/lesson.ts';
import { house, playFrom } from './journeys/play.ts';
import { answerRight } from './journeys/pupil.ts';

declare global {
  interface Window {
    heard: string[];
  }
}

/** Notes what the page's live regions would announce from now on, in order. */
async function listen(page: Page): Promise<() => Promise<string[]>> {
  await page.evaluate(() => {
    window.heard = [];
    const regionOf = ({ target }: MutationRecord) =>
      (target instanceof Element ? target : target.parentElement)?.closest(
        '[aria-live], [role=status]',
      );
    new MutationObserver((changes) => {
      for (const region of new Set(changes.map(regionOf))) {
        const copy = region?.cloneNode(true) as Element | undefined;
        for (const unheard of copy?.querySelectorAll('[aria-hidden=true]') ?? []) unheard.remove();
        const words = copy?.textContent.replace(/\s+/g, ' ').trim();
        if (words) window.heard.push(words);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => window.heard);
}

test('a still board is a picture of named houses, and holds no button', async ({ page }) => {
  await page.goto('en/lessons/board.html?view=page');
  const still = page.locator('figure.still-board').first();
  await expect(still.getByRole('img', { name: 'Your house A, 4 seeds' })).toBeVisible();
  await expect(still.getByRole('button')).toHaveCount(0);
});

test('each question is announced once, with its star but not its answer', async ({ page }) => {
  await page.goto('en/lessons/board.html');
  const host = page.locator('[data-activity=count-a-house]');
  await answerRight(host);
  await doTask(host, await nextTask(host));
  const { solution } = await nextTask(host);
  const heard = await listen(page);
  await host.getByRole('textbox').fill(String(solution[0]));
  await page.keyboard.press('Enter');
  await expect(buttonIn(host, 'next')).toBeFocused();
  await nextTask(host);
  await expect(host.getByRole('textbox')).toBeFocused();
  expect((await heard()).filter((words) => words.includes('Question'))).toEqual([
    expect.stringMatching(/^How many .* house \w, with a star\..* Question 3 of \d\.$/),
  ]);
});

test('seeds that fall by themselves are only counted, and the last is told', async ({ page }) => {
  await page.clock.install();
  await page.goto('en/lessons/capture.html#watch');
  const host = page.locator('[data-activity=watch]');
  await host.locator('oware-board').waitFor();
  const heard = await listen(page);
  await buttonIn(host, 'play').press('Enter');
  await expect
    .poll(async () => (await page.clock.runFor(400), heard()), { intervals: [0] })
    .toEqual(expect.arrayContaining(['1', expect.stringMatching(/last seed.* Their house \w\.$/)]));
});

test('a hint says where its ring is, and a slip made twice is heard twice', async ({ page }) => {
  await page.goto('en/lessons/capture.html');
  const host = page.locator('[data-activity=capture]');
  const { place } = await nextTask(host);
  await placeIn(host, place).press('Enter');
  await buttonIn(host, 'hint').press('Enter');
  await expect(host.getByRole('status')).toContainText(/house \w, \d seeds?, with a ring/);

  await playFrom(page, 'moves=Ff');
  const heard = await listen(page);
  await house(page, 'a').press('Enter');
  await house(page, 'a').press('Enter');
  const refusal = expect.stringContaining('other side');
  await expect.poll(heard).toEqual([refusal, refusal]);
});
