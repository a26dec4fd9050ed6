import { defineConfig } from '@playwright/test';

/** Playwright only runs these tests. Each starts its own browser, from engines.ts. */
export default defineConfig({
  globalSetup: '../e2e/serve-site.ts',
  outputDir: '../../test-results/engines',
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // No test is about speed, so a slow machine must not fail one.
  timeout: 300_000,
  expect: { timeout: 20_000 },
});
