// Finishes any investigation by the taps that its model gives for each find.
import { readdirSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import type {
  Hunt,
  Investigation,
  Tap,
} from '../../../src/features/explore/model/investigation.ts';
import { reelOf } from '../../../src/features/explore/model/reel.ts';
import { benchAfter, firstMissing } from '../../../src/features/explore/model/tray.ts';

const FOLDER = new URL('../../../src/features/explore/model/investigations/', import.meta.url);

/** The catalogue's own glob needs Vite. */
export const INVESTIGATIONS: Investigation[] = await Promise.all(
  readdirSync(FOLDER).map(async (name) => {
    const file = new URL(name.endsWith('.ts') ? name : `${name}/index.ts`, FOLDER);
    return (await import(file.href)).default;
  }),
);

export interface Explorer {
  readonly page: Page;
  press(control: Locator): Promise<void>;
  /** Called at each new screenful. */
  look(what: string): Promise<void>;
  /** Also asks for each hint, repeats a find and gives each wrong reason. */
  readonly strays?: boolean;
}

export const cardOf = (page: Page) => page.locator('oware-investigation');
export const toolOf = (page: Page, name: string) => cardOf(page).locator(`[data-do=${name}]`);

/** Offers what some taps make, and skips to the end of the reply. The page's clock must stand still. */
async function offer({ page, press }: Explorer, hunt: Hunt, taps: readonly Tap[], made = 0) {
  for (const tap of taps.slice(made)) await press(cardOf(page).locator(`[data-place="${tap}"]`));
  await press(toolOf(page, 'offer'));
  const reel = reelOf(hunt.offer(benchAfter(hunt, taps)).show);
  const stops = reel.slice(1).filter(({ beats }) => !beats);
  for (let skipped = 0; skipped < stops.length; skipped++) await press(toolOf(page, 'next'));
}

async function fillTray(explorer: Explorer, hunt: Hunt) {
  const { page, press, look, strays } = explorer;
  const use = (name: string) => press(toolOf(page, name));
  const found: string[] = [];
  let standing: readonly Tap[] = [];
  await look(`${hunt.id} start`);
  for (let find; (find = firstMissing(hunt, found)); found.push(find.id)) {
    const { id, taps } = find;
    if (found.length > 0 && (await toolOf(page, 'next').count())) await use('next');
    if (found.length > 2 && (await toolOf(page, 'sort').count())) await use('sort');
    if (strays && found.length > 2) {
      await use('hint');
      await look(`${hunt.id} hint for ${id}`);
    }
    const goesOn = standing.every((tap, at) => tap === taps[at]);
    if (!goesOn) await use('clear');
    await offer(explorer, hunt, taps, goesOn ? standing.length : 0);
    await cardOf(page).locator(`[data-find="${id}"][data-pointed=good]`).waitFor();
    await look(`${hunt.id} ${id}`);
    standing = hunt.buildsOn ? taps : [];
    if (strays && found.length === 0 && firstMissing(hunt, [id])) {
      await use('clear');
      await offer(explorer, hunt, taps);
      await look(`${hunt.id} twin`);
      await use('clear');
      standing = [];
    }
  }
  await use('next');
  await look(`${hunt.id} full`);
  await use('next');
}

async function sayWhy({ page, press, look, strays }: Explorer) {
  const card = cardOf(page);
  const choices = toolOf(page, 'choice');
  await look('why');
  for (let hints = strays ? 2 : 0; hints > 0; hints--) {
    await press(toolOf(page, 'hint'));
    await look('why hint');
    await press(toolOf(page, 'next'));
  }
  // Each reason in turn, until one is right.
  for (let choice = 0; (await card.getAttribute('data-step')) === 'why';) {
    await press((await choices.count()) ? choices.nth(choice++) : toolOf(page, 'next'));
    await look('why reply');
  }
}

export async function finish(explorer: Explorer, investigation: Investigation) {
  const { page, press, look } = explorer;
  for (const hunt of investigation.hunts()) await fillTray(explorer, hunt);
  await sayWhy(explorer);
  while ((await cardOf(page).getAttribute('data-step')) === 'reason') {
    await press(toolOf(page, 'next'));
    await look('reason');
  }
}
