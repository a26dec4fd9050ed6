import type { Locator, Page } from '@playwright/test';
import { questionsOf } from '../../src/features/check/index.ts';
import { expect, expectAccessible, fileUrl, test } from './fixtures.ts';
import { cardOf, finish, INVESTIGATIONS, toolOf } from './journeys/investigation.ts';
import { byFinger, byKeyboard } from './journeys/pressing.ts';
import { addPlayers, become, storedRows } from './journeys/pupil.ts';
import { faultsOnScreen } from './journeys/screen-faults.ts';
import { printedPages } from './printed-pages.ts';

test.use({ viewport: { width: 360, height: 560 } });

/** A tap that comes too soon after the last is dropped as a double tap, and a child taps again. */
async function byPatientFinger(control: Locator) {
  const page = control.page();
  do await byFinger(control);
  while (await page.evaluate('lastClick.defaultPrevented'));
}

/** One on the apparatus and one on the board. */
const QUICK = ['three-seeds', 'handfuls'];

const byScript = (control) => control.dispatchEvent('click');

const WAYS = [
  { name: 'by touch', language: 'en', press: byPatientFinger },
  { name: 'by keyboard', language: 'en', press: byKeyboard },
  ...['en', 'fr', 'hu'].map((language) => ({
    name: `in ${language}, with every hint and slip`,
    language,
    press: byScript,
    strays: true,
  })),
];

for (const investigation of INVESTIGATIONS) {
  for (const { name, language, ...way } of WAYS) {
    const long = QUICK.includes(investigation.id) && !('strays' in way) ? '' : ' @long';

    test(`${investigation.id} is finished on one screen ${name}${long}`, async ({ page }) => {
      await page.clock.install();
      await page.goto(`${language}/explore.html#${investigation.id}`);
      await toolOf(page, 'offer').waitFor();
      await page.evaluate(`addEventListener('click', (event) => (lastClick = event), true)`);
      // A move then waits to be skipped, so the large button can't change under a finger.
      await page.clock.pauseAt(Date.now() + 60_000);
      const look = async (what) => expect(await page.evaluate(faultsOnScreen), what).toEqual([]);
      await finish({ page, look, ...way }, investigation);
      await expect(cardOf(page)).toHaveAttribute('data-step', 'end');
    });
  }
}

async function make(page: Page, ...houses: number[]) {
  for (const house of houses) await cardOf(page).locator(`[data-place="${house}"]`).tap();
  await toolOf(page, 'offer').tap();
}

test('a tray refuses a repeat, shows its gaps, and is one child’s through a reload', async ({
  page,
}) => {
  const finds = page.locator('[data-find]');
  await page.goto(fileUrl('en/explore.html#three-seeds'));
  await addPlayers(page);
  await become(page, 'Ama');
  await make(page, 1, 1, 3);
  await make(page, 2, 3, 3);
  await make(page, 3, 1, 1);
  await expect(cardOf(page).getByRole('status')).toContainText('You have that one already');
  await expect(finds).toHaveText(['201', '12']);
  await expect(page.locator('[data-pointed]')).toHaveText('201');

  await toolOf(page, 'sort').tap();
  await expect(page.getByRole('img', { name: 'Still to find' })).toHaveCount(8);
  await expectAccessible(page);
  const isSorted = async () => JSON.stringify(await storedRows(page)).includes('["numbers"]');
  await expect.poll(isSorted).toBe(true);
  await page.reload();
  await expect(finds).toHaveText(['12', '201']);

  await become(page, 'Kofi');
  await expect(finds).toHaveCount(0);
  await become(page, 'Ama');
  await page.locator('.leave').tap();
  await expect(page.getByRole('link', { name: 'Three seeds 2 finds' })).toBeFocused();
  expect(await page.locator('.explore-door').count()).toBeLessThanOrEqual(4);
  expect((await storedRows(page)).filter(({ type }) => type === 'attempt')).toEqual([]);
});

test('the home page offers investigations once the check is all right', async ({ page }) => {
  const offers = page.locator('.explore-offers').getByRole('link');
  await page.goto('en/index.html');
  await page.evaluate(() => window.owareLogbook.ready);
  await expect(offers).toHaveCount(0);
  const value = { go: 0, answers: questionsOf('start').map(({ answer }) => answer) };
  await page.evaluate(
    (value) => window.owareLogbook.add({ type: 'in-progress', key: 'check', value }),
    value,
  );
  await expect(offers).toHaveCount(2);
  await offers.first().tap();
  await expect(toolOf(page, 'offer')).toBeVisible();
});

test('the term leads to a half-page, which prints alone, or all two to a side', async ({
  page,
}) => {
  await page.goto('en/term.html?groups=count,beyond&week=2');
  const link = page.locator('.term-investigations').getByRole('link');
  const title = await link.innerText();
  await link.tap();
  await expect(page.locator('.half-page:target h2')).toHaveText(title);
  await expectAccessible(page);
  expect(await printedPages(page)).toBe(1);
  for (const language of ['en', 'fr', 'hu']) {
    await page.goto(`${language}/investigations.html`);
    expect(await printedPages(page), language).toBe(Math.ceil(INVESTIGATIONS.length / 2));
  }
});
