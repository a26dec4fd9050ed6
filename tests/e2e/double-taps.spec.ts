import type { Locator, Page } from '@playwright/test';
import { expect, inAHurry, test } from './fixtures.ts';
import { button, goToView, pasteClass } from './journeys/record.ts';

test.use({ viewport: { width: 360, height: 560 } });

const NAMES = ['Adwoa', 'Yaw', 'Efua', 'Kojo', 'Abena', 'Kwame', 'Esi', 'Kofi'];

async function middleOf(target: Locator): Promise<[number, number]> {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Some phones count every touch as a first click. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    let isTouch = false;
    addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), true);
    const { get } = Object.getOwnPropertyDescriptor(UIEvent.prototype, 'detail');
    Object.defineProperty(UIEvent.prototype, 'detail', {
      get() {
        return isTouch ? Math.min(1, get.call(this)) : get.call(this);
      },
    });
  }),
);

const FINGERS = {
  touch: (page: Page, [x, y]: number[]) => page.touchscreen.tap(x, y),
  mouse: async (page: Page, [x, y]: number[], clickCount: number) => {
    await page.mouse.move(x, y);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  },
};

for (const [name, press] of Object.entries(FINGERS)) {
  /** The worst case, whatever the layout: `next` comes up right under the finger. */
  async function doubleTap(first: Locator, next: Locator): Promise<void> {
    const page = first.page();
    const point = await middleOf(first);
    await press(page, point, 1);
    await next.evaluate((element: HTMLElement, [x, y]) => {
      element.style.cssText = `position: fixed; z-index: 9; left: ${x - 20}px; top: ${y - 20}px`;
    }, point);
    await inAHurry(page, () => press(page, point, 2));
    // Left there, it could cover what is tapped next.
    await next.evaluateAll((all) => all.forEach((element) => element.removeAttribute('style')));
  }

  test.describe(`a double tap by ${name}`, () => {
    test('does not erase a class', async ({ page }) => {
      await page.goto('en/record.html');
      await pasteClass(page, NAMES);
      await goToView(page, 'pupils');
      await doubleTap(button(page, 'Erase this class'), button(page, 'Erase for good'));
      await button(page, 'Keep the class').click();
      await expect(button(page, '1 Adwoa')).toBeVisible();
    });

    test('does not untick or remove a pupil, or give a mark', async ({ page }) => {
      await page.goto('en/record.html');
      await page.locator('textarea').fill(NAMES.join('\n'));
      await doubleTap(button(page, 'Check the names'), page.locator('.listed-names label').first());
      await doubleTap(button(page, 'Add 8 pupils'), button(page, 'Yaw, alone'));
      await doubleTap(button(page, /^1 Adwoa/), page.locator('dialog .give[data-mark=alone]'));
      await button(page, 'Done').click();
      await button(page, /^1 Adwoa/).click();
      await doubleTap(button(page, 'Done'), button(page, 'Efua, alone'));
      await goToView(page, 'pupils');
      await doubleTap(button(page, '2 Yaw'), button(page, 'Remove from the class'));
      await button(page, 'Done').click();
      await expect(page.locator('.undo-bar p')).toHaveText('A list of 8 pupils');
    });

    test('does not start a new game, or make a profile', async ({ page }) => {
      await page.goto('en/play.html');
      await page.locator('oware-setup dialog').waitFor({ state: 'attached' });
      await page.locator('[data-do=menu]').click();
      await doubleTap(
        page.locator('.play-menu [data-do=new]'),
        page.locator('oware-setup [value=friend]'),
      );
      await expect(page.locator('oware-setup [value=friend]')).not.toBeChecked();
      await button(page, 'Cancel').click();
      await doubleTap(page.locator('.profile-chip'), page.locator('oware-profiles form .primary'));
      await expect(page.locator('oware-profiles form')).toBeVisible();
    });
  });
}

test('quick taps down the marking list all count, and so do those on Undo', async ({ page }) => {
  await page.goto('en/record.html');
  await pasteClass(page, NAMES);
  const [upper, lower] = [button(page, 'Adwoa, alone'), button(page, 'Yaw, alone')];
  await lower.scrollIntoViewIfNeeded();
  await upper.tap({ position: { x: 20, y: (await upper.boundingBox()).height - 6 } });
  await inAHurry(page, () => lower.tap({ position: { x: 20, y: 6 } }));
  const given = page.locator('.mark-list [aria-pressed=true]');
  await expect(given).toHaveCount(2);
  await button(page, 'Undo').tap();
  await inAHurry(page, () => button(page, 'Undo').tap());
  await expect(given).toHaveCount(0);
});
