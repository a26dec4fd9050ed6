// The browsers that Playwright can't launch, each behind the same few acts.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromium, expect, type Page } from '@playwright/test';
import { Builder, Key, type WebDriver } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Engine {
  /** Only where Playwright drives it. */
  readonly page?: Page;
  go(url: string): Promise<unknown>;
  /** The value of an expression in the page, once it has settled. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<void>;
  type(text: string): Promise<void>;
  picture(): Promise<Buffer>;
  close(): Promise<void>;
}

/** Starts a program, and gives the way to end it along with whatever it has started. */
async function start(command: string[], env = {}): Promise<() => void> {
  const [program, ...args] = command;
  const options = { env: { ...process.env, ...env }, detached: true, stdio: 'ignore' } as const;
  const child = spawn(program, args, options);
  await once(child, 'spawn');
  const stop = () => {
    process.off('exit', stop);
    process.kill(-child.pid);
  };
  // A test that runs out of time never closes its browser.
  process.on('exit', stop);
  return stop;
}

/** Debian's Qt 6 holds Chromium 102. Playwright's locators need a newer one, but its mouse does not. */
export async function oldChromium({ width, height }: Size): Promise<Engine> {
  const address = `127.0.0.1:${await findFreePort()}`;
  const script = join(import.meta.dirname, 'qt-window.py');
  const stop = await start(['/usr/bin/python3', script, `${width}`, `${height}`], {
    QT_QPA_PLATFORM: 'offscreen',
    QTWEBENGINE_REMOTE_DEBUGGING: address,
    QTWEBENGINE_CHROMIUM_FLAGS: `--disable-gpu ${process.getuid() === 0 ? '--no-sandbox' : ''}`,
  });
  const pages = () => fetch(`http://${address}/json`).then((list) => list.json(), String);
  await expect.poll(pages).toMatchObject([{ url: 'about:blank' }]);
  const browser = await chromium.connectOverCDP(`http://${address}`, { noDefaults: true });
  const [page] = browser.contexts()[0].pages();
  return {
    page,
    go: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    picture: () => page.screenshot(),
    close: () => browser.close().finally(stop),
  };
}

async function overWebDriver(
  command: (port: number) => string[],
  capabilities: object,
  size: Size,
): Promise<Engine> {
  const port = await findFreePort();
  const stop = await start(command(port), { WEBKIT_DISABLE_COMPOSITING_MODE: '1' });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 60_000);
  const driver: WebDriver = new Builder().usingServer(url).withCapabilities(capabilities).build();
  await driver.manage().window().setRect(size);
  return {
    go: (address) => driver.get(address),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (text) => driver.actions().sendKeys(text.replaceAll('\n', Key.ENTER)).perform(),
    picture: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    close: () => driver.quit().finally(stop),
  };
}

/** WebKitGTK's own small browser. The size is the window's. */
export const webKit = (size: Size): Promise<Engine> =>
  overWebDriver(
    (port) => [
      ...['xvfb-run', '-a', 'dbus-launch', '--exit-with-x11'],
      ...['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    ],
    { browserName: 'MiniBrowser' },
    size,
  );

/** The Firefox and geckodriver of a conda-forge environment. The size is the window's. */
export const oldFirefox = (size: Size, folder = process.env.OLD_FIREFOX): Promise<Engine> =>
  overWebDriver(
    (port) => [join(folder, 'bin/geckodriver'), `--port=${port}`],
    {
      browserName: 'firefox',
      'moz:firefoxOptions': { binary: join(folder, 'bin/FirefoxApp/firefox'), args: ['-headless'] },
    },
    size,
  );
