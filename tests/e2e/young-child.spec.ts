import { expect, expectAccessible, test } from './fixtures.ts';
import { answer, buttonIn, doTask, nextTask, placeIn } from './journeys/lesson.ts';

async function open(page, lesson, activity) {
  await page.goto(`en/lessons/${lesson}.html#${activity}`);
  const host = page.locator(`[data-activity="${activity}"]`);
  await host.evaluate((card) => {
    window.results = [];
    card.addEventListener('oware-attempt', ({ detail }) => window.results.push(detail.result));
  });
  return { host, results: () => page.evaluate(() => window.results) };
}

test('a double tap spends one try, climbs one hint and skips no reply', async ({ page }) => {
  const { host, results } = await open(page, 'compare', 'check');
  const { solution } = await nextTask(host);
  await placeIn(host, (solution[0] + 1) % 6).dblclick();
  await placeIn(host, (solution[0] + 1) % 6).click();
  await expect(host.locator('.note.slip')).toBeVisible();
  await buttonIn(host, 'hint').dblclick();
  await expect(host.locator('.note.hint')).toContainText('?');
  await expectAccessible(page);
  await placeIn(host, solution[0]).dblclick();
  await expect(host.locator('.note.good')).toBeVisible();
  expect(await results()).toEqual(['wrong', 'helped']);
});

test('a double tap neither takes a choice back nor reaches into the next step', async ({
  page,
}) => {
  const { host } = await open(page, 'sowing', 'one-each');
  for (let question = 0; question < 3; question++) {
    const { solution } = await nextTask(host);
    for (const house of solution) await placeIn(host, house).dblclick();
    await buttonIn(host, 'check').dblclick();
    await expect(host.locator('.note.good')).toBeVisible();
  }
  await buttonIn(host, 'next').dblclick();
  await expect(page.locator('#check')).toBeVisible();
  await expect(page.locator('#check .note')).toHaveCount(0);
});

test('a double tap on Yes does not answer the next question too', async ({ page }) => {
  const { host } = await open(page, 'capture', 'too-many');
  for (let task = await nextTask(host); task.by === 'tap'; task = await nextTask(host)) {
    await doTask(host, task);
  }
  await buttonIn(host, 'yes').dblclick();
  await expect(host).toContainText('Are there two or three seeds in it?');
  await expect(host.locator('.note.slip')).toHaveCount(0);
});

test('the picture that answers a wrong number stays for the next try', async ({ page }) => {
  const { host } = await open(page, 'score', 'check');
  await doTask(host, await nextTask(host));
  await answer(host, await nextTask(host), [99]);
  await buttonIn(host, 'next').click();
  await expect(host.getByLabel('Your answer')).toBeVisible();
  await expect(host.getByRole('img', { name: /ten-frames/ })).toBeVisible();
});

test('the squares that were tapped stay while one is missing', async ({ page }) => {
  const { host, results } = await open(page, 'patterns', 'fours');
  const task = await nextTask(host);
  await answer(host, task, task.solution.slice(1));
  await expect(host.getByRole('status')).toContainText(`also land on ${task.solution[0]}`);
  await expectAccessible(page);
  await answer(host, task, task.solution.slice(0, 1));
  expect(await results()).toEqual(['wrong', 'helped']);
});

test('a pupil who cannot see hears how far a sowing has got', async ({ page }) => {
  const { host } = await open(page, 'sowing', 'sow');
  for (const house of [0, 1]) await placeIn(host, house).click();
  await expect(placeIn(host, 1)).toHaveAccessibleName('Your house B, 2 seeds, hop 1');
});
