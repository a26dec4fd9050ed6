import { expect, type Locator, type Page } from '@playwright/test';
import { workOf } from '../../../src/pupil/model/profiles.ts';
import { questionsIn } from '../../../src/pupil/model/questions.ts';
import { inOrder } from '../../../src/shared/log/order.ts';
import FORMAT_1 from '../../fixtures/pupils-format-1.json' with { type: 'json' };
import { doTask, nextTask } from './lesson.ts';

/** Puts work on the device before any page of the site has run. */
export async function plantWork(page: Page, rows: object[] = [], version = 1): Promise<void> {
  await page.goto('index.html');
  await page.evaluate(
    ({ facts, settings, version }) =>
      new Promise<void>((resolve) => {
        const request = indexedDB.open('oware-pupils', version);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore('facts', { keyPath: 'id' });
          for (const fact of facts) store.add(fact);
          request.result.createObjectStore('settings').add(settings.profile, 'profile');
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    { facts: [...FORMAT_1.facts, ...rows], settings: FORMAT_1.settings, version },
  );
}

/** The rows that have really reached the database. */
export const storedRows = (page: Page): Promise<Record<string, unknown>[]> =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open('oware-pupils');
        request.onsuccess = () => {
          const all = request.result.transaction('facts').objectStore('facts').getAll();
          all.onsuccess = () => resolve(all.result);
          request.result.close();
        };
      }),
  );

export const openChooser = (page: Page): Promise<void> =>
  page.locator('button.profile-chip').click();

/** Fills in the chooser's form, in English. */
export async function describeProfile(page: Page, picture: string, name = ''): Promise<void> {
  await page.getByRole('radio', { name: picture }).check();
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'That’s me' }).click();
}

/** Goes on to the card's next question, and answers it with any follow-ups. */
export async function answerRight(card: Locator): Promise<void> {
  do await doTask(card, await nextTask(card));
  while (await card.evaluate(({ state }) => state.line?.length));
}

/** Picks a player in the chooser, in English. If asked about the guest's work, gives this reply. */
export async function become(page: Page, name: string, reply = 'Close'): Promise<void> {
  const dialog = page.locator('oware-profiles dialog');
  if (!(await dialog.isVisible())) await openChooser(page);
  await dialog.getByRole('button', { name, exact: true }).click();
  await expect(dialog.locator('.profile-tiles').first()).toBeHidden();
  if (await dialog.isVisible()) await dialog.getByRole('button', { name: reply }).click();
}

/** Makes Ama and Kofi, and leaves the device with the guest. */
export const addPlayers = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    await window.owareLogbook.add({ type: 'profile', picture: 'sun', name: 'Ama' }, 'Ama');
    await window.owareLogbook.add({ type: 'profile', picture: 'fish', name: 'Kofi' }, 'Kofi');
  });

/** How each of a player's questions went, by what has reached the database. */
export async function resultsOf(page: Page, player: string): Promise<string[]> {
  await page.evaluate(() => window.owareLogbook.refresh());
  const work = workOf((await storedRows(page)).sort(inOrder), player);
  return questionsIn(work).map(({ result }) => result);
}
