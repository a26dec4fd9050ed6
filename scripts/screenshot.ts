import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { findChromium } from './find-program.ts';

const USAGE = `node scripts/screenshot.ts <address> <prefix> [--width 360]... [--click <selector>]...
Writes <prefix>-<width>.png for each width (360 and 1280 by default) and prints the page's errors.
--only <selector> takes one element in place of the whole page.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    width: { type: 'string', multiple: true, default: ['360', '1280'] },
    click: { type: 'string', multiple: true, default: [] },
    only: { type: 'string' },
  },
});
const [address, prefix] = positionals;
if (!address || !prefix) {
  console.error(USAGE);
  process.exit(2);
}

const browser = await chromium.launch({ executablePath: findChromium() });
for (const width of values.width.map(Number)) {
  const viewport = { width, height: width < 600 ? 640 : 800 };
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
  page.on('pageerror', (error) => console.error(error.message));
  page.on('console', (line) => line.type() === 'error' && console.error(line.text()));
  await page.goto(address, { waitUntil: 'networkidle', timeout: 120_000 });
  for (const selector of values.click) await page.locator(selector).first().click();

  const path = `${prefix}-${width}.png`;
  if (values.only) await page.locator(values.only).first().screenshot({ path });
  else await page.screenshot({ path, fullPage: true });
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  console.log(overflow > 0 ? `${path} (scrolls sideways by ${overflow} px)` : path);
}
await browser.close();
