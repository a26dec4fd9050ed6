// Making a set on make.html. It is in English.
import { expect, type Page } from '@playwright/test';
import { buttonIn, placeIn } from './lesson.ts';

export const maker = (page: Page) => page.locator('oware-make');

/** Presses the maker's buttons, one after another. */
export async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await buttonIn(maker(page), name).click();
}

export const answersListed = (page: Page) => page.locator('.make-list .make-answer');

/** From the sources, sets up an empty board by tapping, and goes on to its questions. */
export async function setUpBoard(page: Page, seeds: Record<number, number>): Promise<void> {
  await press(page, 'board');
  for (const [house, count] of Object.entries(seeds)) {
    for (let seed = 0; seed < count; seed++) await placeIn(maker(page), house).click();
  }
  await press(page, 'next');
}

/** From the last look at a question, puts it in the set. */
export async function saveQuestion(page: Page, words = ''): Promise<void> {
  await page.getByLabel('Your own words').fill(words);
  await press(page, 'save');
  await expect(page.locator('.make-list')).toBeVisible();
}

/** From the sources. */
export async function addNumbers(page: Page, skill: string, numbers: number[]): Promise<void> {
  await press(page, 'numbers');
  await page.getByLabel('Skill').selectOption(skill);
  for (const [index, number] of numbers.entries()) {
    await page.locator('.make-number input').nth(index).fill(String(number));
  }
  await press(page, 'next');
  await saveQuestion(page);
}

export async function giveTitle(page: Page, title: string): Promise<void> {
  await press(page, 'title');
  await page.getByLabel('The title').fill(title);
  await press(page, 'save');
}

export const untilKept = (page: Page): Promise<void> =>
  expect.poll(() => maker(page).evaluate(({ desk }) => desk.kept.markbook.hasUnsaved)).toBe(false);
