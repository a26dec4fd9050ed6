import { siteHandler } from '../../src/cli/server.ts';
import { expect, expectAccessible } from './fixtures.ts';
import { finishActivity, finishLesson } from './journeys/lesson.ts';
import { house, hurry, listedMoves, playGame } from './journeys/play.ts';
import { solvePuzzle } from './journeys/puzzle.ts';
import { buildNextRelease } from './releases.ts';
import { save, status, storedFiles, test } from './school.ts';

test.use({ serviceWorkers: 'allow', expectedErrors: /net::ERR_|status of 503/ });

test('the site can be installed as a web app', async ({ page, context, school }) => {
  await page.goto(`${school.url}fr/licences.html`);
  await expect(page.locator('link[rel=manifest]')).toBeAttached();
  const browser = await context.newCDPSession(page);
  const { manifest } = await browser.send('Page.getAppManifest');
  expect(manifest).toMatchObject({ startUrl: `${school.url}fr/index.html`, scope: school.url });
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // Every test runs in a private window, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('visited pages work offline, and no others are fetched', async ({ page, school }) => {
  for (const file of ['fr/licences.html', 'fr/history.html']) {
    await page.goto(school.url + file);
    await expect.poll(() => storedFiles(page)).toContain(school.url + file);
  }
  const pages = school.asked.filter((path) => /\.(html|pdf|zip)$/.test(path));
  expect(new Set(pages)).toEqual(new Set(['/fr/licences.html', '/fr/history.html']));
  await school.stop();

  await page.goto(`${school.url}fr/licences.html?from=bookmark`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('color', 'rgb(34, 48, 107)');
  await page.goto(`${school.url}fr/offline.html`);
  await expect(page.getByRole('heading')).toHaveText('Cette page n’est pas enregistrée');
  await expect(page.getByRole('link')).toHaveAttribute('href', `${school.url}fr/index.html`);
  await expectAccessible(page);
});

test('one visit to Play keeps its opponent too', async ({ page, context, school }) => {
  const play = `${school.url}en/play.html`;
  await page.goto(play);
  await expect.poll(() => storedFiles(page)).toContain(play);
  await school.stop();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await hurry(page);
  await house(page, 'A').click();
  await expect(listedMoves(page)).toHaveCount(2);
});

test('the saved site works with its server stopped', async ({ page, context, school }) => {
  await save(page, school);
  await page.getByLabel('Also save the PDF sheets').check();
  await page.getByRole('button', { name: 'Save for offline' }).click();
  await expect(status(page)).toContainText('Ready');
  await school.stop();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

  await page.goto(`${school.url}en/lessons/landing.html`);
  await finishLesson(page);
  await page.goto(`${school.url}en/puzzles.html`);
  await solvePuzzle(page);
  await page.goto(`${school.url}en/play.html`);
  await playGame(page);
  await page.goto(`${school.url}en/planner.html?edition=2&lessons=laps,race`);
  await expect(page.locator('.pack .plan')).toHaveCount(2);
  await page.goto(`${school.url}en/offline.html`);
  await expect(status(page)).toContainText('Ready');
  await expect(page.getByLabel('Also save the PDF sheets')).toBeChecked();
});

test('a connection that comes back starts no download whose size was never stated', async ({
  page,
  school,
}) => {
  const whole = school.handler;
  school.handler = (request, response) =>
    request.url?.endsWith('.json') ? response.writeHead(503).end() : whole(request, response);
  await page.goto(`${school.url}en/offline.html`);
  await expect(status(page)).toContainText('The connection was lost');
  school.handler = whole;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(status(page)).toContainText('Nothing more is downloaded');
  expect(school.asked).not.toContain('/en/history.html');
});

test('a saved page opens with its server stopped @core', async ({ page, school }) => {
  await save(page, school);
  await school.stop();
  await page.goto(`${school.url}en/lessons/sowing.html`);
  await finishActivity(page.locator('[data-activity]').nth(1));
});

test('an interrupted save is not called ready, and goes on where it stopped', async ({
  page,
  school,
}) => {
  const whole = school.handler;
  school.handler = (request, response) =>
    request.url === '/en/licences.html' ? request.socket.destroy() : whole(request, response);
  await page.goto(`${school.url}en/offline.html`);
  await expect(status(page)).toContainText('Nothing more is downloaded');
  await page.getByRole('button', { name: 'Save for offline' }).click();
  await expect(status(page)).toContainText('The connection was lost');
  await expectAccessible(page);

  await page.reload();
  await expect(status(page)).toContainText('Nothing more is downloaded');
  school.handler = whole;
  school.asked.length = 0;
  await page.getByRole('button', { name: 'Save for offline' }).click();
  await expect(status(page)).toContainText('Ready');
  expect(school.asked).toContain('/en/licences.html');
  expect(school.asked).not.toContain('/en/history.html');
  expect(school.asked.filter((path) => /^\/(fr|hu)\/|\.(pdf|zip)$/.test(path))).toEqual([]);

  const remove = page.getByRole('button', { name: 'Remove saved pages' });
  await page.context().setOffline(true);
  await remove.click();
  await expect(page.getByText('There is no connection now')).toBeVisible();
  await page.getByRole('button', { name: 'Keep them' }).click();
  await expect(remove).toBeFocused();
  expect(await storedFiles(page)).toContain(`${school.url}en/history.html`);
  await page.context().setOffline(false);
  await remove.click();
  await page.getByRole('button', { name: 'Remove them' }).click();
  await expect(status(page)).toContainText('Nothing more is downloaded');
  expect(await storedFiles(page)).not.toContain(`${school.url}en/history.html`);
});

test('a new release replaces whole pages, reloads none, and keeps the work @long', async ({
  page,
  context,
  school,
}, info) => {
  const next = siteHandler(await buildNextRelease(info.outputPath('next')));
  await save(page, school);
  const html = page.locator('html');
  const release = () =>
    html.evaluate(({ dataset }) =>
      `${dataset.page} page, ${dataset.script} scripts`.replaceAll('undefined', 'old'),
    );
  await page.goto(`${school.url}en/lessons/sowing.html`);
  const activities = page.locator('[data-activity]');
  await finishActivity(activities.nth(0));
  await html.evaluate((root) => root.setAttribute('data-never-reloaded', ''));

  // The new pages arrive, but not their scripts: the old pages must stay.
  school.handler = (request, response) =>
    /assets\/.*\.js$/.test(request.url ?? '')
      ? response.writeHead(503).end()
      : next(request, response);
  // From a quiet page: under Playwright, a request in the instant that workers change over hangs.
  await page.evaluate(async () => {
    const changed = new Promise(
      (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
    );
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    if (installing ?? waiting) await changed;
  });
  const other = await context.newPage();
  await other.goto(`${school.url}en/offline.html`);
  await expect(status(other)).toContainText('There is a newer version');
  await page.bringToFront();
  await finishActivity(activities.nth(1));
  await expect(html).toHaveAttribute('data-never-reloaded');
  await page.reload();
  expect(await release()).toBe('old page, old scripts');

  school.handler = next;
  await other.getByRole('button', { name: 'Update the copy' }).click();
  await expect(status(other)).toContainText('Ready');
  await school.stop();
  await page.reload();
  expect(await release()).toBe('next page, next scripts');
  await expect(page.locator('[data-activity][data-done]')).toHaveCount(2);
});
