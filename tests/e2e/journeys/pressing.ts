// Two ways to press a control. Neither scrolls to it, as Playwright's own click would.
import type { Locator } from '@playwright/test';

export async function byFinger(control: Locator): Promise<void> {
  const [x, y] = await control.evaluateAll(([element]) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
  await control.page().touchscreen.tap(x, y);
}

/** Runs in the page. The key that brings the focus nearer to a control, or else presses it. */
function keyTowards(control: HTMLElement): [key: string, isLast?: boolean] {
  const focused = document.activeElement;
  const digit = control.dataset.key;
  const target = digit ? control.closest('oware-pad').querySelector('input') : control;
  if (focused === target) return [digit ?? 'Enter', true];
  const isAhead = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  const group = target.closest('oware-board, oware-hands');
  if (!group?.contains(focused)) return [isAhead ? 'Tab' : 'Shift+Tab'];
  if (group.matches('oware-hands')) return [isAhead ? 'ArrowRight' : 'ArrowLeft'];

  const [from, to] = [focused, target].map((place) => ({
    isFar: place.closest('.far') !== null,
    // On a phone a store lies along the edge, but for the keys it is at the end of its row.
    x:
      { north: -Infinity, south: Infinity }[place.dataset.place] ?? place.getBoundingClientRect().x,
  }));
  if (from.isFar !== to.isFar) return [to.isFar ? 'ArrowUp' : 'ArrowDown'];
  return [to.x > from.x ? 'ArrowRight' : 'ArrowLeft'];
}

const MOST_KEYS = 40;

/** Only what the accessibility tree has as a named button can be found. */
export async function byKeyboard(control: Locator): Promise<void> {
  const page = control.page();
  const named = await control.and(page.getByRole('button', { name: /\S/ })).elementHandle();
  for (let keys = 0; keys < MOST_KEYS; keys++) {
    const [key, isLast] = await named.evaluate(keyTowards);
    await page.keyboard.press(key);
    if (isLast) return;
  }
  throw new Error(`The keyboard can't reach ${control}`);
}
