// A host that minifies pages, scripts and styles, and sends a policy of its own that forbids inline scripts.
import { cpSync } from 'node:fs';
import { minify } from 'html-minifier-terser';
import { transform } from 'lightningcss';
import { minifySync } from 'vite';
import { BuiltSite } from '../../src/build/built-site.ts';
import { siteHandler } from '../../src/cli/server.ts';
import { expect, test } from './fixtures.ts';
import { type Host, host } from './host.ts';
import { finishLesson } from './journeys/lesson.ts';
import { house, hurry, listedMoves } from './journeys/play.ts';

const PAGES = ['en/lessons/sowing.html', 'en/play.html', 'en/offline.html', '404.html'];

const MINIFYING = {
  collapseBooleanAttributes: true,
  collapseWhitespace: true,
  decodeEntities: true,
  minifyCSS: true,
  minifyJS: true,
  removeAttributeQuotes: true,
  removeComments: true,
  removeOptionalTags: true,
};

let strict: Host;

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  const site = new BuiltSite(test.info().outputPath('minified'));
  cpSync('dist', site.folder, { recursive: true });
  for (const page of PAGES) site.write(page, await minify(site.text(page), MINIFYING));
  for (const filename of site.files()) {
    const code = site.bytes(filename);
    if (filename.endsWith('.js')) site.write(filename, minifySync(filename, String(code)).code);
    if (filename.endsWith('.css'))
      site.write(filename, transform({ filename, code, minify: true }).code);
  }
  const serve = siteHandler(site.folder);
  strict = await host((request, response) => {
    response.setHeader('Content-Security-Policy', "script-src 'self'; worker-src 'self' blob:");
    serve(request, response);
  });
});
test.afterAll(() => strict.stop());

test('a lesson can be finished', async ({ page }) => {
  await page.goto(`${strict.url}en/lessons/sowing.html`);
  await finishLesson(page);
});

test('the computer replies to a move', async ({ page }) => {
  await page.goto(`${strict.url}en/play.html`);
  await hurry(page);
  await house(page, 'A').click();
  await expect(listedMoves(page)).toHaveCount(2);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a saved copy is known to be the latest', async ({ page }) => {
    await page.goto(`${strict.url}en/offline.html`);
    const status = page.locator('oware-save-offline').getByRole('status');
    await expect(status).toContainText('Nothing more is downloaded');
    await page.getByRole('button', { name: 'Save for offline' }).click();
    await expect(status).toContainText('Ready');
    await page.reload();
    await expect(status).toContainText('Ready');
  });
});

test.describe(() => {
  test.use({ expectedErrors: /status of 404/ });

  test('the 404 page leads home', async ({ page }) => {
    await page.goto(`${strict.url}en/lessons/gone.html`);
    await page.getByRole('link', { name: /Magyar/ }).click();
    await expect(page).toHaveURL(`${strict.url}hu/index.html`);
  });
});
