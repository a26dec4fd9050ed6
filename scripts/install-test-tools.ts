// Sees that the tests have a Chromium and Poppler's PDF tools. With --firefox it adds Firefox,
// and with --engines WebKit and an old Chromium.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { findChromium, findFirefox, findProgram } from './find-program.ts';

function run(command: string, ...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const { status } = spawnSync(command, args, { stdio: 'inherit', env });
  if (status !== 0) process.exit(status ?? 1);
}

const engines = process.argv.includes('--engines');
const hasQt = (): boolean =>
  spawnSync('/usr/bin/python3', ['-c', 'import PyQt6.QtWebEngineWidgets']).status === 0;

const isRootOnDebian = process.getuid?.() === 0 && findProgram('apt-get') !== undefined;

const missing = Object.entries({
  chromium: !findChromium() && !existsSync(chromium.executablePath()),
  'chromium-headless-shell': isRootOnDebian && !findProgram('chromium-headless-shell'),
  'poppler-utils': !findProgram('pdftoppm'),
  'firefox-esr': process.argv.includes('--firefox') && !findFirefox(),
  'webkit2gtk-driver': engines && !findProgram('WebKitWebDriver'),
  xvfb: engines && !findProgram('xvfb-run'),
  xauth: engines && !findProgram('xauth'),
  'dbus-x11': engines && !findProgram('dbus-launch'),
  'python3-pyqt6.qtwebengine': engines && !hasQt(),
}).flatMap(([name, isMissing]) => (isMissing ? name : []));

if (missing.length > 0 && isRootOnDebian) {
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-qq', '--yes', '--no-install-recommends', ...missing);
} else {
  for (const name of missing) {
    if (name === 'chromium') {
      const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
      run(process.execPath, playwright, 'install', 'chromium');
    } else {
      console.warn(`Some tests need ${name}. Install it with this system's package manager.`);
    }
  }
}
