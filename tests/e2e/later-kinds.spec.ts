// Pages that fetch kinds, messages and plans only once a skill or a lesson is chosen.
import type { Page } from '@playwright/test';
import { expect, expectAccessible, fileUrl } from './fixtures.ts';
import { storedFiles, test } from './school.ts';

const ASSIGNMENT = 'assignment.html?skills=comparing,remainders&level=1&questions=4&set=7';

const PAGES = [
  ['practice.html?skill=remainders', 'oware-exercise[data-asking]'],
  [ASSIGNMENT, 'oware-exercise[data-asking]'],
  ['print.html?edition=2&skills=remainders', '[data-preview=worksheets] .sheet'],
  ['planner.html?edition=2&lessons=laps', '.pack .plan'],
] as const;

const fetched = (page: Page) =>
  page
    .locator('head script[data-later]')
    .evaluateAll((scripts) =>
      scripts
        .flatMap(
          ({ src }) =>
            /assets\/(?:exercises-ui-)?((?:kinds|words|plan)-[^.]+)/.exec(src)?.[1] ?? [],
        )
        .sort(),
    );

test('an assignment fetches its own skills and no others, from a stick too @core', async ({
  page,
}) => {
  await page.goto(fileUrl(`fr/${ASSIGNMENT}`));
  await expect(page.locator(PAGES[1][1]).first()).toBeAttached();
  expect(await fetched(page)).toEqual([
    'kinds-comparing',
    'kinds-remainders',
    'words-kinds-comparing',
    'words-kinds-remainders',
  ]);
});

test('the planner fetches the plans that are chosen, from a stick too', async ({ page }) => {
  await page.goto(fileUrl(`hu/${PAGES[3][0]}`));
  await expect(page.locator('.pack .plan')).toHaveCount(1);
  expect(await fetched(page)).toEqual(['kinds-remainders', 'plan-laps', 'words-kinds-remainders']);
});

test('the print page does without the cards’ script', async ({ page }) => {
  await page.goto(`en/${PAGES[2][0]}`);
  await expect(page.locator(PAGES[2][1]).first()).toBeAttached();
  await expect(page.locator('script[src*="assets/runtime."]')).toHaveCount(1);
  await expect(page.locator('script[src*="assets/cards."]')).toHaveCount(0);
});

test('practice does without the prover, and Play’s worker is minified', async ({ page }) => {
  await page.goto('en/practice.html');
  await expect(page.locator('script[src*="assets/themes."]')).toHaveCount(1);
  await expect(page.locator('script[src*="assets/prover."]')).toHaveCount(0);
  await page.goto('en/play.html');
  const address = await page.locator('script[src*="features-play."]').evaluate(({ src }) => src);
  const script = await (await page.request.get(address)).text();
  expect(script).toContain('Int32Array');
  expect(script).not.toContain('sumPairs');
});

test('a skill brings the messages that it shares with others', async ({ page }) => {
  await page.goto('en/practice.html?skill=column-adding');
  await expect(page.getByRole('button', { name: /^Tens below/ })).toBeVisible();
  await page.goto('en/print.html?edition=2&skills=place-value&level=3');
  await expect(page.locator(PAGES[2][1]).first()).toContainText('hundred');
});

test.describe('on a bad line', () => {
  test.use({ expectedErrors: /net::ERR_/ });

  for (const [index, [address, work]] of PAGES.entries()) {
    test(`${address} says what did not arrive, and can try again`, async ({ page }) => {
      await page.route(index % 2 ? /words-kinds-remainders/ : /ui-kinds-remainders/, (route) =>
        route.abort(),
      );
      await page.goto(`en/${address}`);
      await expect(page.locator('main .arrival')).toContainText('has not arrived');
      await expectAccessible(page);
      await page.unrouteAll();
      await page.getByRole('button', { name: 'Try again' }).click();
      await expect(page.locator(work).first()).toBeAttached();
      await expect(page.locator('.arrival')).toHaveCount(0);
    });
  }

  test('a skill that arrives after the child has left does not start', async ({ page }) => {
    const { promise: left, resolve } = Promise.withResolvers();
    await page.route(/ui-kinds-remainders/, (route) => left.then(() => route.continue()));
    await page.goto('en/practice.html?skill=remainders', { waitUntil: 'commit' });
    await expect(page.locator('.arrival')).toContainText('One moment');
    await page.getByRole('link', { name: 'Leave' }).click();
    resolve();
    await page.waitForFunction(() =>
      performance
        .getEntriesByType('resource')
        .some(({ name }) => name.includes('ui-kinds-remainders')),
    );
    await expect(page.locator('.practice')).toHaveAttribute('data-view', 'choose');
    await page.goBack();
    await expect(page.locator(PAGES[0][1]).first()).toBeAttached();
  });
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow', expectedErrors: /net::ERR_/ });

  test('one visit keeps the skill that it practised', async ({ page, context, school }) => {
    await page.goto(`${school.url}en/${PAGES[0][0]}`);
    const kept = async () =>
      (await storedFiles(page)).filter((file) => /kinds-|practice\.html/.test(file)).length;
    await expect.poll(kept).toBe(3);
    await school.stop();
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await page.reload();
    await expect(page.locator(PAGES[0][1]).first()).toBeAttached();
  });
});
