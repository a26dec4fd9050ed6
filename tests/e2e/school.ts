import type { RequestListener } from 'node:http';
import type { Page } from '@playwright/test';
import { siteHandler } from '../../src/cli/server.ts';
import { expect, test as base } from './fixtures.ts';
import { type Host, host } from './host.ts';

/** A host of the test's own, which it may stop or swap, and a log of what it was asked for. */
export interface School extends Host {
  handler: RequestListener;
  readonly asked: string[];
}

/** Shared, so that the site is compressed once and not for each test. */
let site: RequestListener;

export const test = base.extend<{ school: School }>({
  school: async ({ context }, use) => {
    const asked: string[] = [];
    const running = await host((request, response) => {
      asked.push(request.url ?? '');
      school.handler(request, response);
    });
    const school = { ...running, asked, handler: (site ??= siteHandler('dist')) };
    await use(school);
    await Promise.all(context.pages().map((page) => page.close()));
    await running.stop();
  },
});

export const status = (page: Page) => page.locator('oware-save-offline').getByRole('status');

export const storedFiles = (page: Page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
  });

export async function save(page: Page, { url }: Host): Promise<void> {
  await page.goto(`${url}en/offline.html`);
  await expect(status(page)).toContainText(/is (\d\.\d\u00a0M|\d+\u00a0k)B/);
  await page.getByRole('button', { name: 'Save for offline' }).click();
  await expect(status(page)).toContainText('Ready');
}
