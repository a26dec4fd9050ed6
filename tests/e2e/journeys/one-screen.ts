import { expect, type Page } from '@playwright/test';
import { faultsOnScreen } from './screen-faults.ts';

/** Every control and every word is in sight, with no scrolling. */
export async function expectOnOneScreen(page: Page): Promise<void> {
  expect(await page.evaluate(faultsOnScreen), page.url()).toEqual([]);
}
