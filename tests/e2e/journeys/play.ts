import type { Frame, Page } from '@playwright/test';
import { houseOf } from '../../../src/rules/index.ts';
import { expect } from '../fixtures.ts';

type View = Page | Frame;

export const house = (view: View, letter: string) =>
  view.locator(`oware-match button[data-place="${houseOf(letter)}"]`);

export const tool = (view: View, name: string) =>
  view.locator(`oware-match .tools [data-do=${name}]`);

/** One of the buttons over the note. */
export const offer = (view: View, name: string) => view.locator(`.over-note [data-do=${name}]`);

export const title = (view: View) => view.locator('oware-match .task p');

export const note = (view: View) => view.locator('oware-match [role=status]');

export const listedMoves = (view: View) => view.locator('.move-list li [aria-hidden]');

/** Waits for the script, and opens the menu. */
export async function openMenu(view: View): Promise<void> {
  await view.locator('oware-match oware-board').waitFor();
  await view.locator('[data-do=menu]').click();
}

/** Ticks a choice of the panel, which is beside the board or else in the menu. */
async function prefer(view: View, choice: string): Promise<void> {
  await view.locator('oware-match oware-board').waitFor();
  if (await view.locator(choice).isChecked()) return;
  if (await view.locator(choice).isVisible()) return view.locator(choice).check();
  await openMenu(view);
  await view.locator(`.play-menu ${choice}`).check();
  await view.locator('[data-do=close-menu]').click();
}

/** Waits for the script, and has the moves shown at once. */
export const hurry = (view: View) => prefer(view, '[name=pace][value=instant]');

export const countWithMe = (view: View) => prefer(view, '.counting input');

/** On a phone: opens the form for a new game. */
export async function openSetup(view: View): Promise<void> {
  await openMenu(view);
  await view.locator('.play-menu [data-do=new]').click();
}

export async function reloadOnceSaved(page: Page): Promise<void> {
  await page.evaluate(() => window.owareLogbook.refresh());
  await page.reload();
}

/** Opens a link, and takes its game over from the last move. */
export async function playFrom(page: Page, link: string, language = 'en'): Promise<void> {
  await page.goto(`${language}/play.html#${link}`);
  await hurry(page);
  if (link.includes('moves=')) await tool(page, 'last').click();
  await page.locator('[data-do=take-over]').click();
}

/** On play.html in any language: plays a short game against the computer, to its end. */
export async function playGame(view: View): Promise<void> {
  await hurry(view);
  await openSetup(view);
  await view.locator('oware-setup [name=level][value="4"]').check();
  await view.locator('oware-setup [name=preset][value=first-to-10]').check();
  await view.locator('[data-do=start]').click();

  const open = view.locator('oware-match .house[aria-disabled=false], oware-match .primary');
  while (true) {
    await open.first().waitFor();
    if (await offer(view, 'review').isVisible()) break;
    await open.first().click();
  }
  await expect(tool(view, 'again')).toBeVisible();
}
