import { LANGUAGES } from '../../src/shared/messages/languages.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const CARD = '.map-card:visible';
const NAMES = 'Oware Ayo Omweso Bao Ajua Gebeta Awalé Kpo Warri Kalah Mancala'.split(' ');

test('the arrow keys visit every name on the map, one card at a time', async ({ page }) => {
  await page.goto('en/history.html');
  await page.getByRole('radio', { name: 'Oware' }).focus();
  for (const name of [...NAMES, 'Oware']) {
    await expect(page.getByRole('radio', { name })).toBeFocused();
    await expect(page.locator(CARD).getByRole('heading')).toHaveText(name);
    await page.keyboard.press('ArrowRight');
  }
  await expect(page.getByRole('radio', { name: 'Ayo' })).toHaveAccessibleDescription(/Yoruba/);

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: /TESSA/ })).toBeVisible();
  await expectAccessible(page);
});

test.describe('with scripts off, on the smallest phone', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 568 } });

  test('a tap on a name shows its people, place, board and kinship', async ({ page }) => {
    await page.goto('fr/history.html');
    await page.getByRole('radio', { name: 'Omweso' }).tap();
    for (const fact of ['Les Ganda', 'Ouganda', '4 rangées de 8 cases', 'Un cousin']) {
      await expect(page.locator(CARD)).toContainText(fact);
    }
  });

  for (const language of LANGUAGES) {
    test(`the names are big enough to tap and do not overlap in ${language}`, async ({ page }) => {
      await page.goto(`${language}/history.html`);
      const tags = await page
        .locator('.map label')
        .evaluateAll((all) => all.map((tag) => tag.getBoundingClientRect().toJSON() as DOMRect));
      expect(tags).toHaveLength(NAMES.length);
      for (const [index, a] of tags.entries()) {
        const touched = tags.filter(
          (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        );
        expect(touched, NAMES[index]).toEqual([a]);
        expect(Math.round(Math.min(a.width, a.height))).toBeGreaterThanOrEqual(44);
      }
    });
  }
});
