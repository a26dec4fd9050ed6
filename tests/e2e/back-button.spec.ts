// People's browsers keep a page that was left, frozen, for the Back button. Playwright's don't.
import { expect, test } from './fixtures.ts';
import { addPlayers, become, storedRows } from './journeys/pupil.ts';

test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] }),
    { scope: 'worker' },
  ],
});

/** The home page's upgrade of the database lasts until the page is left. */
function upgradeSlowly(): void {
  if (!location.pathname.endsWith('index.html')) return;
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, version) {
    const request = open.call(this, name, version);
    request.addEventListener('upgradeneeded', () => {
      const store = request.result.createObjectStore('years of work');
      const goOn = () => (store.count().onsuccess = goOn);
      goOn();
      window.isUpgrading = true;
    });
    return request;
  };
}

test('a page that was left in mid-upgrade does not stop the next from saving', async ({ page }) => {
  await page.addInitScript(upgradeSlowly);
  await page.goto('en/index.html');
  await page.waitForFunction(() => window.isUpgrading);
  await page.goto('en/play.html');
  await page.evaluate(() => window.owareLogbook.ready);
  expect(await page.evaluate(() => window.owareLogbook.fault)).toBeUndefined();
  await addPlayers(page);
  await become(page, 'Ama');
  expect(await storedRows(page)).toHaveLength(2);
});
