import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { type BrowserContext, expect, type Page, test as base } from '@playwright/test';

export { expect };

declare global {
  interface Window {
    tapGapMs?: number;
  }
}

const OWN_HOSTS = ['', '127.0.0.1', 'localhost', 'laptop.test'];

/** Collects every error that a page logs or throws, and every request to another host. */
function watch(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(String(error.error().stack ?? error.error())));
  context.on('console', (line) => {
    if (line.type() === 'error') faults.push(`${line.text()} (${line.location().url})`);
  });
  context.on('request', (request) => {
    const { hostname } = new URL(request.url());
    if (!OWN_HOSTS.includes(hostname)) faults.push(`Asked another host for ${request.url()}`);
  });
  return faults;
}

/** Sets the time that a page sees between taps, so that no test depends on the machine's speed. */
function paceTaps(): void {
  let now = 0;
  addEventListener('pointerdown', () => (now += window.tapGapMs ?? 1000), true);
  // A new tab runs this twice in one window.
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', { get: () => now, configurable: true });
}

/** The page sees the taps of `act` come quickly. All others are unhurried. */
export async function inAHurry(page: Page, act: () => Promise<void>): Promise<void> {
  await page.evaluate(() => (window.tapGapMs = 150));
  await act();
  await page.evaluate(() => delete window.tapGapMs);
}

/** A test that causes an error on purpose says so: `test.use({ expectedErrors: /404/ })`. */
export const test = base.extend<{ expectedErrors: RegExp | undefined }>({
  expectedErrors: [undefined, { option: true }],
  context: async ({ context, expectedErrors }, use) => {
    await context.addInitScript(paceTaps);
    const faults = watch(context);
    await use(context);
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
  },
});

/** A built page as opened from a memory stick. It may have a query and a hash. */
export const fileUrl = (address: string, folder = 'dist'): string =>
  new URL(address, `${pathToFileURL(resolve(folder)).href}/`).href;

/** Holds the page, as it is now, to WCAG 2.2 AA. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    // Our pages have no frames, and this spares a second tab for each check.
    .setLegacyMode()
    .options({ resultTypes: ['violations'], preload: false })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
  );
  expect(faults, page.url()).toEqual([]);
}
