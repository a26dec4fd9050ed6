import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { doTask, nextTask } from './journeys/lesson.ts';

/** Stands in for a device whose voices arrive late: English on board, French over the network. */
async function openWithVoices(page: Page, language: string): Promise<string[]> {
  const said: string[] = [];
  await page.exposeFunction('hear', (text: string) => said.push(text));
  await page.goto(`${language}/lessons/landing.html`);
  await page.evaluate(() => {
    const { hear } = window as unknown as { hear(text: string): void };
    Object.assign(window, { SpeechSynthesisUtterance: Text });
    Object.assign(speechSynthesis, {
      getVoices: () => [
        { lang: 'en_GB', localService: true },
        { lang: 'fr-FR', localService: false },
      ],
      speak: ({ data }: Text) => hear(data),
    });
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  });
  return said;
}

test('the button reads the task, counts along with the seeds, and can be stopped', async ({
  page,
}) => {
  const said = await openWithVoices(page, 'en');
  const guide = page.locator('oware-guide').first();
  const button = guide.getByRole('button', { name: 'Read aloud' });
  const tap = async (times: number) => {
    for (let taps = 0; taps < times; taps++) await doTask(guide, await nextTask(guide));
  };

  const task = await guide.locator('.task p').innerText();
  await button.click();
  await expect(button).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => said[0]).toContain(task);

  await tap(3);
  const counts = () => said.filter((text) => /^\d+$/.test(text));
  await expect.poll(counts).toEqual(['1', '2']);

  await button.click();
  await tap(1);
  await expect(guide).toHaveAttribute('data-done');
  expect(counts()).toEqual(['1', '2']);
});

test('a wrong tap in the middle of a count is explained aloud', async ({ page }) => {
  const said = await openWithVoices(page, 'en');
  const guide = page.locator('oware-guide').first();
  await guide.getByRole('button', { name: 'Read aloud' }).click();
  for (const place of [1, 2, 'south']) await guide.locator(`[data-place="${place}"]`).click();
  await expect
    .poll(() => said.slice(-3))
    .toEqual([
      'Where does the next seed go? Tap it.',
      '1',
      'The store keeps only seeds that were won. Sow into the houses.',
    ]);
});

for (const language of ['fr', 'hu']) {
  test(`there is no button in ${language} without a voice on the device`, async ({ page }) => {
    await openWithVoices(page, language);
    await expect(page.locator('oware-read-aloud').first()).toBeAttached();
    await expect(page.locator('oware-read-aloud button')).toHaveCount(0);
  });
}
