import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';
import { buttonIn, doTask, finishActivity, nextTask } from './journeys/lesson.ts';
import { addPlayers, become } from './journeys/pupil.ts';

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

test('the button reads the teaching and the task, counts along with the seeds, and can be stopped', async ({
  page,
}) => {
  const said = await openWithVoices(page, 'en');
  const guide = page.locator('oware-guide').first();
  const button = page.getByRole('button', { name: 'Read aloud' });
  const tap = async (times: number) => {
    for (let taps = 0; taps < times; taps++) await doTask(guide, await nextTask(guide));
  };

  await nextTask(guide);
  const words = await page.locator(':is(.words, .task) p:visible').allInnerTexts();
  expect(words).toHaveLength(2);
  await button.click();
  await expect(button).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => said).toEqual(words);

  await tap(3);
  const counts = () => said.filter((text) => /^\d+$/.test(text));
  await expect.poll(counts).toEqual(['1', '2']);

  await button.click();
  await tap(1);
  await expect(guide).toHaveAttribute('data-done');
  expect(counts()).toEqual(['1', '2']);
});

test('the voice is each child’s own, goes with them, and reads each new step once', async ({
  page,
}) => {
  const said = await openWithVoices(page, 'en');
  const button = page.getByRole('button', { name: 'Read aloud' });
  await addPlayers(page);
  await become(page, 'Ama');
  await button.click();
  await finishActivity(page.locator('#hops'));
  await expect.poll(() => said).toContain('The move is done!');
  said.length = 0;
  await buttonIn(page.locator('#hops'), 'next').click();
  const words = await page.locator(':is(.words, .task) p:visible').allInnerTexts();
  await expect.poll(() => said).toEqual(words);

  await become(page, 'Kofi');
  await expect(button).toHaveAttribute('aria-pressed', 'false');
  await become(page, 'Ama');
  await page.evaluate(() => window.owareLogbook.refresh());
  await withVoices(page, ['Samantha']);
  await page.goto('en/practice.html?skill=counting');
  await expect(button).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => page.evaluate(() => window.speakers)).toContain('Samantha');
});

test('a wrong tap in the middle of a count is explained aloud', async ({ page }) => {
  const said = await openWithVoices(page, 'en');
  const guide = page.locator('oware-guide').first();
  await page.getByRole('button', { name: 'Read aloud' }).click();
  for (const place of [1, 2, 'south']) await guide.locator(`[data-place="${place}"]`).click();
  await expect
    .poll(() => said.slice(-3))
    .toEqual([
      'Where does the next seed go? Tap it.',
      '1',
      'The store keeps only seeds that were won. Sow into the houses.',
    ]);
});

test('outside a card, the element reads what it is given', async ({ page }) => {
  const said = await openWithVoices(page, 'en');
  const own = await page.evaluateHandle(() => {
    document.querySelector('.lesson').remove();
    const element = document.createElement('oware-read-aloud');
    return document.body.appendChild(Object.assign(element, { task: 'Count.', text: 'Look.' }));
  });
  await page.locator('body > oware-read-aloud button').click();
  await own.evaluate((element) => (element.count = 3));
  await expect.poll(() => said).toEqual(['Look.', 'Count.', '3']);
});

for (const language of ['fr', 'hu']) {
  test(`there is no button in ${language} without a voice on the device`, async ({ page }) => {
    await openWithVoices(page, language);
    await expect(page.locator('oware-read-aloud').first()).toBeAttached();
    await expect(page.locator('oware-read-aloud button')).toHaveCount(0);
  });
}

/** A device with these voices from the start. It notes the name of each voice that speaks. */
const withVoices = (page: Page, names: string[]) =>
  page.addInitScript((names) => {
    const voices = names.map((name) => {
      return { name, voiceURI: name, lang: 'en-US', localService: true, default: true };
    });
    const speakers = [];
    // As in Safari 15, it takes no listeners.
    const value = {
      getVoices: () => voices,
      cancel() {},
      speak: (u) => speakers.push(u.voice.name),
    };
    Object.defineProperty(window, 'speechSynthesis', { value });
    Object.assign(window, { SpeechSynthesisUtterance: Text, speakers });
  }, names);

async function expectReadBy(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name: 'Read aloud', pressed: false }).first().click();
  expect(await page.evaluate(() => window.speakers.at(-1))).toBe(name);
  await page.getByRole('button', { name: 'Read aloud' }).first().click();
}

async function choose(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name: 'Steps of this lesson' }).click();
  await page.getByRole('combobox', { name: 'Voice for reading aloud' }).selectOption(name);
}

test('the voice is changed under the list of steps, heard at once, and remembered', async ({
  page,
}) => {
  await withVoices(page, ['Bubbles', 'Samantha', 'Nicky']);
  await page.goto('en/lessons/landing.html');
  await expectReadBy(page, 'Samantha');

  await choose(page, 'Nicky');
  expect(await page.evaluate(() => window.speakers.at(-1))).toBe('Nicky');
  await expect(page.locator('.site-menu option')).toHaveText(['Samantha', 'Nicky']);
  await expect(page.locator('.site-bar select')).toHaveValue('Nicky');
  await expectAccessible(page);

  await page.goto('en/rules.html');
  await expectReadBy(page, 'Nicky');
  await expect(page.locator('.site-menu select')).toHaveValue('Nicky');
});

test('where storage is blocked, a chosen voice still serves the page', async ({ page }) => {
  await withVoices(page, ['Samantha', 'Nicky']);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  });
  await page.goto('en/lessons/landing.html');
  await choose(page, 'Nicky');
  await page.keyboard.press('Escape');
  await expectReadBy(page, 'Nicky');
});
