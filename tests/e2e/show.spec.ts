import type { Locator, Page } from '@playwright/test';
import { EMPTY_SET, setAddress } from '../../src/features/sets/index.ts';
import { expect, expectAccessible, inAHurry, test } from './fixtures.ts';

const CHAIN = '3-1-0-5-2-4-1-2-1-6-0-3-12-8-S';

const button = (page: Page, name: string): Locator => page.getByRole('button', { name });
const choose = (page: Page, what: string) => page.locator('.show-chooser').selectOption(what);

const SET = setAddress({
  ...EMPTY_SET,
  title: 'Friday',
  questions: [
    {
      from: 'board',
      board: { houses: [3, 1, 0, 5, 2, 4, 1, 2, 1, 6, 0, 3], stores: { south: 12, north: 8 } },
      ask: 'captured',
      house: 3,
      level: 1,
      words: 'Look <i>hard</i>.',
    },
    { from: 'drawn', skill: 'story-problems', kind: 1, seed: 7, level: 2, words: '' },
  ],
});

test('a move is stepped through with the arrows and a clicker @core', async ({ page }) => {
  await page.goto(`en/show.html?position=${CHAIN}`);
  await button(page, 'South’s house A').focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect(page).toHaveURL(/move=D$/);

  for (const key of ['ArrowRight', 'PageDown', 'PageDown', 'PageUp']) {
    await page.keyboard.press(key);
  }
  await expect(button(page, 'South’s house E, 3 seeds')).toBeVisible();
  await expect(button(page, 'South’s house F, 4 seeds')).toBeVisible();
  for (let press = 0; press < 20; press++) await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('status')).toContainText('12 + 7 = 19');

  await button(page, 'Hide numerals').click();
  await expect(page.locator('.show-stage')).not.toContainText(/\d/);
  await page.reload();
  await expect(button(page, 'Show numerals')).toBeVisible();
  await expect(button(page, 'South’s house D, with a star')).toBeVisible();
});

test('a position is set up by tapping, and lands in the address', async ({ page }) => {
  await page.goto('fr/show.html');
  await choose(page, 'set-up');
  await page.locator('[data-place="0"]').tap();
  await expect(page.getByRole('status')).toContainText('Les 48 graines');
  await button(page, 'Vider le plateau').click();
  await page.locator('[data-place="1"]').tap();
  await page.getByLabel('+5').check();
  await page.locator('[data-place="north"]').tap();
  await expect(page).toHaveURL(/position=0-1-0-0-0-0-0-0-0-0-0-0-0-5-S&do=set-up$/);
  await expect(page.getByRole('link', { name: 'Créer une question' })).toHaveAttribute(
    'href',
    'make.html?position=0-1-0-0-0-0-0-0-0-0-0-0-0-5-S',
  );
  await expectAccessible(page);
});

test('a double tap covers a house once, with the buttons on a small screen', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto('en/show.html?do=cover');
  await expect(button(page, 'Reveal')).toBeInViewport({ ratio: 1 });
  await inAHurry(page, async () => {
    for (const place of [2, 2, 3]) await page.locator(`[data-place="${place}"]`).tap();
  });
  await expect(page).toHaveURL(/covered=C-D/);
});

test('a faulty address is explained over the nearest board', async ({ page }) => {
  await page.goto('en/show.html?position=1-2-3&move=<i>');
  await expect(page.getByRole('status')).toContainText(/it has 3\..*“<i>”/);
  await expect(button(page, 'South’s house C, 3 seeds')).toBeVisible();
});

test('an apparatus is filled, covered, kept through a reload and flashed', async ({ page }) => {
  await page.clock.install();
  await page.goto('en/show.html');
  await choose(page, 'frames');
  for (const place of [1, 1, 1, 2, 2]) await page.locator(`[data-place="${place}"]`).tap();
  await page.getByRole('radio', { name: 'Cover' }).check();
  await page.locator('[data-place="2"]').tap();
  await page.reload();
  await expect(page.locator('.sentence')).toHaveText('3 + ? = 5');
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Flash' }).check();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('img', { name: 'seed', exact: true })).toHaveCount(5);
  await page.clock.runFor(2000);
  await expect(page.getByRole('img', { name: 'seed', exact: true })).toHaveCount(0);
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('status')).toContainText('You saw 5 seeds');
});

test('a set is shown by a clicker and stores nothing, and a cut link says so', async ({ page }) => {
  await page.goto(`en/show.html#${SET}`);
  const caption = page.locator('.show-caption');
  await expect(caption).toContainText(/Question 1 of 2\s+Look <i>hard<\/i>/);
  await expectAccessible(page);
  await page.keyboard.press('PageDown');
  await expect(caption).toContainText('Think quietly');
  await page.keyboard.press('PageDown');
  while (!(await caption.innerText()).includes('Answer: 7')) await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await page.reload();
  await expect(caption).toContainText('Question 2 of 2');
  while (await page.locator('.show-tools .primary').count()) await page.keyboard.press('PageDown');
  await expect(page.locator('.show-tools')).toContainText('That was the last question.');
  const stored = async () => [localStorage.length, (await indexedDB.databases()).length];
  expect(await page.evaluate(stored)).toEqual([0, 0]);

  await page.evaluate((cut) => (location.hash = cut), SET.slice(0, -8));
  await expect(page.getByRole('alert')).toContainText('The end of this link is missing');
});

test('the longest division with a remainder stays on one line', async ({ page }) => {
  const division = {
    from: 'numbers',
    skill: 'dividing',
    kind: 1,
    numbers: [99, 10],
    level: 3,
    words: '',
  } as const;
  await page.goto(`hu/show.html#${setAddress({ ...EMPTY_SET, questions: [division] })}`);
  const boxes = page.locator('.show-sentence b');
  await expect(boxes).toHaveCount(2);
  for (const size of [
    { width: 360, height: 560 },
    { width: 1280, height: 650 },
  ]) {
    await page.setViewportSize(size);
    const [quotient, left] = await boxes.evaluateAll((all) => all.map((box) => box.offsetTop));
    expect(left).toBe(quotient);
  }
});

test('the right choices of a set are ticked in green', async ({ page }) => {
  const odd = {
    from: 'drawn',
    skill: 'odd-and-even',
    kind: 0,
    seed: 7,
    level: 1,
    words: '',
  } as const;
  await page.goto(`en/show.html#${setAddress({ ...EMPTY_SET, questions: [odd] })}`);
  await expect(page.locator('.show-choices')).toBeVisible();
  const tick = page.locator('.show-choices .icon').first();
  while (!(await tick.isVisible())) await page.keyboard.press('PageDown');
  await expect(tick).toHaveCSS('fill', 'none');
  await expect(tick).toHaveCSS('stroke', 'rgb(31, 122, 77)');
});

/** Whatever is off the screen, or lies over its neighbour. */
function misfits(): string[] {
  const parts = [
    ...document.querySelectorAll(
      '.show-caption p, .show .wood, .show .hand, .show .sentence, .show-choices, .show-bar :is(button, select, fieldset)',
    ),
  ];
  return parts.flatMap((part, at) => {
    const box = part.getBoundingClientRect();
    const isOff = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    const isOver = parts.slice(0, at).some((other) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      return (
        Math.min(right, box.right) - Math.max(left, box.left) > 1 &&
        Math.min(bottom, box.bottom) - Math.max(top, box.top) > 1
      );
    });
    return isOff || isOver ? `${part.className} ${part.textContent?.trim()}` : [];
  });
}

test('in full screen every routine fits every screen', async ({ page }) => {
  // A window that is really full can't be given another size.
  await page.addInitScript(() =>
    Object.defineProperty(document, 'fullscreenEnabled', { value: false }),
  );
  async function expectToFit(
    what: string,
    screens = [
      [800, 360],
      [360, 560],
      [1280, 650],
    ],
  ) {
    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      expect(await page.evaluate(misfits), `${what} at ${width} × ${height}`).toEqual([]);
    }
  }
  await page.goto(`hu/show.html?position=${CHAIN}&move=D`);
  await page.locator('[data-do=full-screen]').click();
  await expectToFit('a move', [
    [640, 360],
    [1024, 768],
    [1920, 1080],
  ]);
  const choices = await page
    .locator('.show-chooser option')
    .evaluateAll((all) => all.map(({ value }) => value));
  for (const choice of choices) {
    await choose(page, choice);
    for (let press = 0; press < 3; press++) await page.keyboard.press('PageDown');
    await expectToFit(choice);
  }
  for (const routine of ['flash', 'cover']) {
    await page.locator(`[name=routine][value=${routine}]`).check();
    await expectToFit(`${routine} on an apparatus`);
  }
  await page.keyboard.press('Escape');
  await expect(page.locator('oware-show')).not.toHaveAttribute('filling');

  await page.goto(`hu/show.html?question=2#${SET}`);
  await page.locator('oware-show-set [data-do=full-screen]').click();
  await expectToFit('a set');
});

test('a phone has all of it on view without full screen, upright or on its side', async ({
  page,
}) => {
  const houses = [2, 1, 0, 3, 2, 14, 1, 2, 1, 6, 0, 3];
  const board = { houses, stores: { south: 6, north: 7 } };
  const words = 'Ama has a very full house. Talk to your partner before you answer.';
  const questions = [{ from: 'board', board, ask: 'landing', house: 5, level: 1, words }];
  const lap = `#${setAddress({ ...EMPTY_SET, title: 'Friday', questions })}`;
  const expectOnView = () => expect.poll(() => page.evaluate(misfits)).toEqual([]);

  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto(`fr/show.html${lap}`);
  const wood = page.locator('oware-show-set .wood');
  expect((await wood.boundingBox()).width).toBeGreaterThan(280);
  await expectOnView();
  await page.setViewportSize({ width: 800, height: 360 });
  await expectOnView();
  await page.goto(`hu/show.html?position=${CHAIN}`);
  await button(page, 'Teljes képernyő').waitFor();
  await expectOnView();
});

test('the keyboard can’t reach what the full screen covers, with no need of `inert`', async ({
  page,
}) => {
  await page.goto('en/show.html');
  await page.locator('[data-do=full-screen]').click();
  await expect(page.locator('.site-name')).toBeHidden();
  await page.locator('[data-do=full-screen]').click();
  await expect(page.locator('.site-name')).toBeVisible();
});
