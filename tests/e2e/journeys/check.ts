// Each step begins in the record's Check view. A step that a teacher would count returns its taps.
import { expect, type Locator, type Page } from '@playwright/test';

const way = (page: Page, step: string): Locator =>
  page.locator(`oware-check a[href$="step=${step}"]`);

export const checkButton = (page: Page, name: string): Locator =>
  page.locator(`oware-check [data-do=${name}]`);

export const slateOf = (page: Page, name: string): Locator =>
  page.getByRole('group', { name, exact: true });

export const openStep = (page: Page, step: 'board' | 'slates' | 'oral'): Promise<void> =>
  way(page, step).click();

/** Gives the check from the chalkboard, enters each pupil's standing and makes the groups. */
export async function enterCheck(page: Page, standings: Record<string, string>): Promise<number> {
  const taps = [
    way(page, 'board'),
    checkButton(page, 'answers'),
    way(page, 'slates'),
    ...Object.entries(standings).map(([name, standing]) =>
      slateOf(page, name).locator(`[value=${standing}]`),
    ),
    checkButton(page, 'finish'),
  ];
  for (const target of taps) await target.click();
  await expect(page).toHaveURL(/#view=(next|reports)$/);
  return taps.length;
}

/** Checks the child who is being called. */
export async function checkAloud(page: Page, ticks: boolean[]): Promise<void> {
  await checkButton(page, 'begin').click();
  for (const isRight of ticks) {
    const asked = await page.locator('.check-question').innerText();
    await checkButton(page, isRight ? 'right' : 'wrong').click();
    await expect(page.locator('oware-check')).not.toContainText(asked, { useInnerText: true });
  }
}
