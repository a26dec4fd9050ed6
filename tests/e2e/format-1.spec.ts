// What the first release stored, in a real browser's own databases.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { answerRight, plantWork, storedRows } from './journeys/pupil.ts';
import { button, untilSaved } from './journeys/record.ts';

/** How the first release fares when it asks for its database. It says "newer" at a VersionError. */
const openAsReleased = (page: Page, name: string) =>
  page.evaluate(
    (name) =>
      new Promise((resolve) => {
        const request = indexedDB.open(name, 1);
        request.onsuccess = () => resolve('opened');
        request.onerror = (event) => resolve((event.preventDefault(), request.error.name));
      }),
    name,
  );

test("pupils' work is upgraded, and saving goes on @core", async ({ page }) => {
  await plantWork(page);
  await page.goto('en/index.html');
  await expect(page.locator('.profile-chip')).toHaveText('Ama');
  await expect(page.locator('.stop').first()).toHaveAttribute('data-state', 'mastered');
  expect(await storedRows(page)).toContainEqual(
    expect.objectContaining({ id: 'a1', profile: 'ama' }),
  );

  await page.goto('en/lessons/landing.html');
  await answerRight(page.locator('oware-exercise').first());
  await page.reload();
  await expect(page.locator('.pips .done')).toHaveCount(1);
  expect(await openAsReleased(page, 'oware-pupils')).toBe('VersionError');
});

test("a teacher's records are upgraded, and marking goes on @core", async ({ page }) => {
  await page.goto('index.html');
  await page.evaluate(
    ({ changes, erasures }) =>
      new Promise<void>((resolve) => {
        const request = indexedDB.open('oware-records', 1);
        request.onupgradeneeded = () => {
          const { result } = request;
          const store = result.createObjectStore('changes', { keyPath: 'id' });
          store.createIndex('class', 'classId');
          for (const change of changes) store.add(change);
          result.createObjectStore('erasures', { keyPath: 'classId' }).add(erasures[0]);
          result.createObjectStore('settings');
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    JSON.parse(readFileSync('tests/fixtures/records-format-1.json', 'utf8')),
  );
  await page.goto('en/record.html');
  await expect(button(page, 'Adwoa, alone')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Gergő, with help').click();
  await untilSaved(page);
  await page.reload();
  await expect(button(page, 'Gergő, with help')).toHaveAttribute('aria-pressed', 'true');
  expect(await openAsReleased(page, 'oware-records')).toBe('VersionError');
});
