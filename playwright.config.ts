import { defineConfig, type Project } from '@playwright/test';
import { findChromiumForTests, findFirefox } from './scripts/find-program.ts';

/** The sweeps and the slow journeys, which `npm test` leaves to `npm run test-long`. */
const LONG = /@long|(bad-hosts|fit|package|platform|translation|who-did-what|whole-term)\.spec/;

const chromium: Project = {
  use: {
    hasTouch: true,
    reducedMotion: 'reduce',
    launchOptions: {
      executablePath: findChromiumForTests(),
      // A name for loopback that is not a secure context, like a laptop on a school's network.
      args: ['--host-resolver-rules=MAP laptop.test 127.0.0.1', '--no-proxy-server'],
    },
  },
};

/** Only the journeys marked @core, and only where Firefox is installed. */
const firefox: Project = {
  name: 'long-firefox',
  grep: /@core/,
  use: {
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: {
      executablePath: findFirefox(),
      firefoxUserPrefs: {
        // Playwright loosens this; people's own browsers don't.
        'security.fileuri.strict_origin_policy': true,
        'ui.prefersReducedMotion': 1,
      },
    },
  },
};

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/e2e/serve-site.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  snapshotPathTemplate: '{testDir}/pictures/{arg}{ext}',
  // No test is about speed, so a slow machine must not fail one.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    // Each worker reads this file again, after the global set-up has started the server.
    baseURL: process.env.SITE_URL,
    viewport: { width: 360, height: 640 },
    // The offline tests turn this on. Elsewhere it would only store pages that are never revisited.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
  },
  projects: [
    { ...chromium, name: 'chromium', grepInvert: LONG },
    { ...chromium, name: 'long-chromium', grep: LONG },
    ...(findFirefox() ? [firefox] : []),
  ],
});
