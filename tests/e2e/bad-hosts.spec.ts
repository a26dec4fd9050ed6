// The offline copy, on hosts and networks that answer with another page, redirect or hang.
import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { extname } from 'node:path';
import send from '@fastify/send';
import type { Page } from '@playwright/test';
import { assetsIn, isAsset, isPage } from '../../src/features/offline/model/own-files.ts';
import { expect, expectAccessible } from './fixtures.ts';
import { finishActivity } from './journeys/lesson.ts';
import { save, type School, status, storedFiles, test } from './school.ts';

test.use({ serviceWorkers: 'allow', expectedErrors: /net::ERR_|favicon/ });

const LESSON = 'en/lessons/sowing.html';
const HOLDING = 'Back soon';

/** Labelled as the file that was asked for, and to be cached, as a host's rules by folder do. */
const holdingPage: RequestListener = ({ url = '' }, response) =>
  response
    .writeHead(200, {
      'Content-Type': send.mime.getType(extname(url)) ?? 'text/html',
      'Cache-Control': 'max-age=31536000',
    })
    .end(`<link rel="icon" href="data:,"><h1>${HOLDING}</h1>`);

const hang: RequestListener = () => undefined;

/** Answers some addresses in another way, until the returned function is called. */
function divert(school: School, which: RegExp, instead: RequestListener): () => void {
  const usual = school.handler;
  school.handler = (request, response) =>
    (which.test(request.url ?? '') ? instead : usual)(request, response);
  return () => (school.handler = usual);
}

/** Lists a few files of each kind. offline.spec.ts saves the whole site, which takes seconds. */
const shortList: RequestListener = (_, response) => {
  // Only the front page has a font that offline.html has not fetched already.
  const pages = [
    'index.html',
    LESSON,
    ...['index', 'history', 'offline', 'play'].map((id) => `en/${id}.html`),
  ];
  const needed = pages.flatMap((page) => assetsIn(readFileSync(`dist/${page}`, 'utf8')));
  const files = JSON.parse(readFileSync('dist/en/offline-files.json', 'utf8')).filter(({ path }) =>
    isPage(path) || isAsset(path) ? [...pages, ...needed].includes(path) : true,
  );
  response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(files));
};

test.beforeEach(({ school }) => void divert(school, /en\/offline-files/, shortList));

/** The stored files that hold a text. */
const storedWith = (page: Page, text: string) =>
  page.evaluate(async (wanted) => {
    const cache = await caches.open((await caches.keys())[0]);
    const holding = await Promise.all(
      (await cache.keys()).map(async ({ url }) =>
        (await (await cache.match(url)).text()).includes(wanted) ? [url] : [],
      ),
    );
    return holding.flat();
  }, text);

/** Sends the lesson with a mark in it, as a later release would. */
const changedLesson: RequestListener = (_, response) =>
  response
    .writeHead(200, { 'Content-Type': 'text/html' })
    .end(readFileSync(`dist/${LESSON}`, 'utf8').replace('<html', '<html data-changed'));

const press = (page: Page, name: string) => page.getByRole('button', { name }).click();

async function expectLessonToWork(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await finishActivity(page.locator('[data-activity]').nth(1));
}

test.describe('a page sent in place of ours', () => {
  const homePage: RequestListener = (_, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html' })
      .end(readFileSync('dist/en/index.html'));

  for (const [name, stranger] of Object.entries({ holdingPage, homePage })) {
    test(`replaces nothing in a saved copy: ${name}`, async ({ page, school }) => {
      await save(page, school);
      school.handler = stranger;
      school.asked.length = 0;
      await expectLessonToWork(page, school.url + LESSON);
      await page.goto(`${school.url}en/offline.html`);
      await expect(status(page)).toContainText('Ready');
      await expect
        .poll(() => school.asked)
        .toEqual(expect.arrayContaining([`/${LESSON}`, '/en/offline-files.json']));
      await school.stop();
      await expectLessonToWork(page, school.url + LESSON);
      await page.goto(`${school.url}en/offline.html`);
      await expect(status(page)).toContainText('Ready');
      expect(await storedWith(page, HOLDING)).toEqual([]);
    });
  }

  test('is shown for a page that was never saved, so that one can sign in', async ({
    page,
    school,
  }) => {
    await save(page, school);
    const mend = divert(school, /^\/fr\/play/, (_, response) =>
      response.writeHead(200, { 'Content-Type': 'text/html' }).end(HOLDING),
    );
    await page.goto(`${school.url}fr/play.html`);
    await expect(page.getByText(HOLDING)).toBeVisible();
    mend();
    await page.reload();
    await expect(page.locator('oware-board')).toBeVisible();
  });

  const KINDS = {
    'a page': /history\.html/,
    'a script': /features-play.*\.js/,
    'a style sheet': /styles.*\.css/,
    'a font': /fonts.*\.css/,
    'a PDF': /\.pdf/,
    'an icon': /\.png/,
    'a licence': /\.txt/,
  };
  for (const [kind, which] of Object.entries(KINDS)) {
    test(`stops a save at ${kind}, which goes on later`, async ({ page, school }) => {
      await page.goto(`${school.url}en/offline.html`);
      await expect(status(page)).toContainText('Nothing more is downloaded');
      const mend = divert(school, which, holdingPage);
      await page.getByLabel('Also save the PDF sheets').check();
      await press(page, 'Save for offline');
      await expect(status(page)).toContainText('Another page came in place of ours');
      expect(await storedWith(page, HOLDING)).toEqual([]);
      mend();
      await press(page, 'Go on saving');
      await expect(status(page)).toContainText('Ready');
    });
  }

  test('is not taken for the list of files', async ({ page, school }) => {
    const mend = divert(school, /\.json/, holdingPage);
    await page.goto(`${school.url}en/offline.html`);
    await expect(status(page)).toContainText('Another page came in place of ours');
    await expectAccessible(page);
    expect(await storedWith(page, HOLDING)).toEqual([]);
    mend();
    await press(page, 'Go on saving');
    await expect(status(page)).toContainText('Nothing more is downloaded');
  });

  test.describe(() => {
    test.use({ expectedErrors: /MIME type/ });

    test('for the worker is not blamed on the browser', async ({ page, school }) => {
      divert(school, /service-worker|\.json/, homePage);
      await page.goto(`${school.url}en/offline.html`);
      await expect(status(page)).toContainText('Another page came in place of ours');
    });
  });
});

const FIRST_RELEASES_PAGE =
  '<link rel="stylesheet" href="../../assets/styles.0123abcd.css"><h1>Old</h1>';

async function plantCopy(page: Page, school: School, stored: object): Promise<void> {
  await page.goto(`${school.url}icon.svg`);
  await page.evaluate(
    async ([top, files]) => {
      const cache = await caches.open(`oware-lessons ${top}`);
      for (const [path, text] of Object.entries(files)) {
        const type = path.endsWith('.css') ? 'text/css' : 'text/html';
        await cache.put(top + path, new Response(text, { headers: { 'Content-Type': type } }));
      }
    },
    [school.url, stored],
  );
}

test('pages too old to save work are renewed, by the new worker or at their next visit', async ({
  page,
  school,
}) => {
  const pages = ['board', 'compare', 'sowing'].map((id) => `en/lessons/${id}.html`);
  await plantCopy(page, school, Object.fromEntries(pages.map((one) => [one, FIRST_RELEASES_PAGE])));
  const mend = divert(school, /compare|sowing/, ({ socket }) => socket.destroy());
  await page.goto(`${school.url}en/index.html`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  expect(await storedWith(page, '>Old<')).toEqual(pages.slice(1).map((one) => school.url + one));

  mend();
  await expectLessonToWork(page, school.url + LESSON);
  await expect.poll(() => storedWith(page, '>Old<')).toEqual([]);
});

test("the first release's copy is kept and updated, without a stranger's page that it let in", async ({
  page,
  school,
}) => {
  await plantCopy(page, school, {
    [LESSON]: FIRST_RELEASES_PAGE,
    'assets/styles.0123abcd.css': 'h1{color:red}',
    'en/history.html': HOLDING,
    'en/offline-files.json': HOLDING,
  });
  const mend = divert(school, /sowing/, ({ socket }) => socket.destroy());
  await page.goto(`${school.url}en/offline.html`);
  await expect(status(page)).toContainText('Nothing more is downloaded');
  await expect.poll(() => storedWith(page, HOLDING)).toEqual([]);
  await page.goto(school.url + LESSON);
  await expect(page.getByRole('heading')).toHaveCSS('color', 'rgb(255, 0, 0)');

  mend();
  await save(page, school);
  await school.stop();
  await expectLessonToWork(page, school.url + LESSON);
});

test('where x.html leads to x, a page updates and opens under both', async ({ page, school }) => {
  divert(school, /\.html($|\?)/, ({ url = '' }, response) => {
    const location = school.url + url.slice(1).replace(/(index)?\.html/, '');
    response.writeHead(308, { Location: location }).end();
  });
  await save(page, school);
  divert(school, /sowing$/, changedLesson);
  await page.goto(school.url + LESSON);
  await expect.poll(() => storedWith(page, 'data-changed')).toEqual([school.url + LESSON]);

  await page.goto(`${school.url}fr/play.html?level=2`);
  await expect(page).toHaveURL(/fr\/play\?level=2/);
  await expect.poll(() => storedFiles(page)).toContain(`${school.url}fr/play.html`);

  await school.stop();
  for (const address of [LESSON, 'en/lessons/sowing']) {
    await expectLessonToWork(page, school.url + address);
    await expect(page.locator('html')).toHaveAttribute('data-changed');
  }
  for (const address of ['en/', 'en/index.html', 'fr/play', 'fr/play.html']) {
    await page.goto(school.url + address);
    await expect(page.locator('oware-board')).toBeVisible();
  }
});

test.describe('a host that hangs', () => {
  test('holds up neither a saved lesson nor the word that the copy is ready', async ({
    page,
    school,
  }) => {
    await save(page, school);
    school.handler = hang;
    await expectLessonToWork(page, school.url + LESSON);
    // No timer of the page's may be needed.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1_000_000);
    await page.goto(`${school.url}en/offline.html`);
    await expect(status(page)).toContainText('Ready');
  });

  const halfSent: RequestListener = (_, response) => response.writeHead(200).write('<');

  async function expectToGiveUp(page: Page): Promise<void> {
    await expect(async () => {
      await page.clock.fastForward('00:30');
      expect(await status(page).textContent()).toContain('The connection was lost');
    }).toPass({ timeout: 20_000 });
  }

  for (const which of [/\.json/, /service-worker/]) {
    test(`at ${which.source} ends the first check`, async ({ page, school }) => {
      await page.clock.install();
      divert(school, which, hang);
      await page.goto(`${school.url}en/offline.html`);
      await expectToGiveUp(page);
    });
  }

  test('half way through a file ends a save, which goes on later', async ({ page, school }) => {
    await page.clock.install();
    await page.goto(`${school.url}en/offline.html`);
    await expect(status(page)).toContainText('Nothing more is downloaded');
    const mend = divert(school, /history/, halfSent);
    await press(page, 'Save for offline');
    await expect.poll(() => storedFiles(page)).toContain(`${school.url}licences/libraries.txt`);
    await expectToGiveUp(page);
    mend();
    await press(page, 'Go on saving');
    await expect(status(page)).toContainText('Ready');
  });
});
