import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { buttonIn, finishActivity, nextTask, placeIn } from './journeys/lesson.ts';
import { addPlayers, become, resultsOf } from './journeys/pupil.ts';

const SOWING = 'en/lessons/sowing.html';

/** Notes the pitch of each sound, and each time that the ghost hand comes. */
const listen = (page: Page) =>
  page.addInitScript(() => {
    Object.assign(window, { pitches: [], ghosts: 0 });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.pitches.push(this.frequency.value);
      start.call(this, when);
    };
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      window.ghosts += added.filter((node) => node.matches?.('.ghost')).length;
    }).observe(document, { childList: true, subtree: true });
  });

const heard = (page: Page) => page.evaluate(() => window.pitches.splice(0));

async function ghostsAt(page: Page, activity: string): Promise<number> {
  await nextTask(page.locator(activity));
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const { ghosts } = window;
    window.ghosts = 0;
    return ghosts;
  });
}

test('seeds click ever higher, a capture and a success have sounds, and one tap mutes them for good', async ({
  page,
}) => {
  await listen(page);
  await page.goto(`${SOWING}#sow`);
  const sow = page.locator('#sow');
  for (const house of [0, 1, 2]) await placeIn(sow, house).click();
  const [first, second, ...others] = await heard(page);
  expect(second).toBeGreaterThan(first);
  expect(others).toEqual([]);

  await page.goto('en/lessons/capture.html#capture');
  await finishActivity(page.locator('#capture'));
  const pitches = await heard(page);
  expect(Math.min(...pitches), 'a capture is lower than any seed').toBeLessThan(first);
  expect(pitches.slice(-4), 'a success rises').toEqual(pitches.slice(-4).toSorted((a, b) => a - b));

  const sounds = page.getByRole('button', { name: 'Sounds' });
  await sounds.click();
  await page.evaluate(() => window.owareLogbook.refresh());
  await page.goto(`${SOWING}#sow`);
  await expect(sounds).toHaveAttribute('aria-pressed', 'false');
  await placeIn(sow, 3).click();
  await expect(sow).toHaveAttribute('data-done');
  expect(await heard(page)).toEqual([]);
});

test('the ghost hand shows each child a new task once, and again when asked', async ({ page }) => {
  await listen(page);
  await page.goto(`${SOWING}#end`);
  await addPlayers(page);
  await become(page, 'Ama');
  await ghostsAt(page, '#watch');
  expect(await ghostsAt(page, '#sow')).toBe(1);
  expect(await ghostsAt(page, '#corner')).toBe(0);
  await page.evaluate(() => window.owareLogbook.refresh());
  await page.reload();
  expect(await ghostsAt(page, '#corner')).toBe(0);
  await buttonIn(page.locator('#corner'), 'show').click();
  expect(await ghostsAt(page, '#corner')).toBe(1);

  await become(page, 'Kofi');
  await ghostsAt(page, '#watch');
  expect(await ghostsAt(page, '#sow')).toBe(1);
});

test('Show me works another question, which is nobody’s work', async ({ page }) => {
  await page.goto(`${SOWING}#one-each`);
  const card = page.locator('#one-each');
  const { solution } = await nextTask(card);
  await placeIn(card, solution[0]).click();
  await buttonIn(card, 'show').click();
  const example = page.locator('.example');
  await expect(example.locator('.note.good')).toBeVisible();
  await placeIn(example, solution[1]).click({ force: true });
  await expect(example).toHaveCount(0);
  expect(await resultsOf(page, 'guest')).toEqual([]);

  for (const house of solution.slice(1)) await placeIn(card, house).click();
  await buttonIn(card, 'check').click();
  expect(await resultsOf(page, 'guest')).toEqual(['alone']);
});
