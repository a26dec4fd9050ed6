import type { Frame, Page } from '@playwright/test';

/** Opens the long list of practice or of puzzles, unless it is open. */
export async function unfold(page: Page | Frame): Promise<void> {
  const fold = page.locator('.fold');
  if ((await fold.getAttribute('open')) === null) await fold.locator('summary').click();
}
