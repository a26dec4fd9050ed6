import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these that exists: each is a full path, or a name to look for on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => (/[\\/]/.test(name) ? name : folders.map((dir) => join(dir, name + suffix))))
    .find((path) => existsSync(path));
}

/** Undefined leaves the choice to Playwright, which then uses its own download. */
export const findChromium = (): string | undefined =>
  process.env.CHROMIUM_PATH ??
  findProgram(
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
      .filter((folder) => folder !== undefined)
      .map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
  );

export const findFirefox = (): string | undefined =>
  process.env.FIREFOX_PATH ?? findProgram('firefox-esr');

/** With no window of its own to build, it starts each test in half the time. */
export const findChromiumForTests = (): string | undefined =>
  process.env.CHROMIUM_PATH ?? findProgram('chromium-headless-shell') ?? findChromium();
