import { handleOf, isSeed } from '../../src/exercises/model/hands/apparatus.ts';
import { expect, expectAccessible, inAHurry, test } from './fixtures.ts';
import { buttonIn, nextTask, placeIn } from './journeys/lesson.ts';

async function open(page, lesson, activity) {
  await page.goto(`en/lessons/${lesson}.html#${activity}`);
  const host = page.locator(`[data-activity="${activity}"]`);
  await expect(host).toHaveAttribute('data-asking');
  return { host, taps: (await nextTask(host)).taps };
}

async function drag(host, from, to) {
  const { mouse } = host.page();
  await placeIn(host, from).hover();
  await mouse.down();
  const { x, y, width, height } = await placeIn(host, to).boundingBox();
  await mouse.move(x + width / 2 + 12, y + height / 2, { steps: 3 });
  await mouse.up();
}

const MEANS = {
  tap: (host, place) => placeIn(host, place).tap(),
  async drag(host, place) {
    // Seeds come from the heap, a cover from its handle, and a finger slides over what it counts.
    const isCover = (await placeIn(host, place).getAttribute('aria-pressed')) !== null;
    await drag(host, isSeed(place) ? place : isCover ? handleOf(place) : 0, place);
  },
  async keyboard(host, place) {
    const { keyboard } = host.page();
    const places = await host
      .locator('oware-hands button')
      .evaluateAll((all) => all.map(({ dataset }) => +dataset.place));
    const stop = host.locator('oware-hands [tabindex="0"]');
    await stop.focus();
    const away = places.indexOf(place) - places.indexOf(+(await stop.getAttribute('data-place')));
    for (let step = 0; step < Math.abs(away); step++)
      await keyboard.press(away > 0 ? 'ArrowRight' : 'ArrowLeft');
    await keyboard.press('Enter');
  },
};

for (const [way, lesson, activity] of [
  ['touching to count', 'board', 'count-a-house'],
  ['moving seeds', 'groups', 'share'],
  ['filling a ten-frame', 'race', 'to-the-flag'],
  ['bundling a ten', 'score', 'make-tens'],
  ['covering a house', 'score', 'count-on'],
]) {
  test(`${way} works by tap, drag and keyboard`, async ({ page }) => {
    const { host, taps } = await open(page, lesson, activity);
    const sentence = host.locator('.sentence');
    const blank = await sentence.textContent();
    for (const [means, act] of Object.entries(MEANS)) {
      for (const place of taps) await act(host, place);
      await expect(sentence, means).not.toHaveText(blank);
      await expect(host.locator('oware-hands [aria-live]')).toContainText(
        (await sentence.textContent()).trim(),
      );
      if (means === 'keyboard') break;
      for (const place of taps) await placeIn(host, isSeed(place) ? place : handleOf(place)).tap();
      await expect(sentence).toHaveText(blank);
    }
    await expectAccessible(page);
    await buttonIn(host, 'check').click();
    await expect(host.locator('.note.good')).toBeVisible();
  });
}

test('quick taps all deal, and an unfair share stays to be mended', async ({ page }) => {
  const { host } = await open(page, 'groups', 'share');
  const { houses, each, total } = await host.evaluate(({ exercise }) => exercise.numbers);
  await inAHurry(page, () => placeIn(host, 1).click({ clickCount: total }));
  await buttonIn(host, 'check').click();
  await expect(host.getByRole('status')).toContainText(`One house has ${total}, and another has 0`);
  for (let house = 2; house <= houses; house++) {
    for (let seed = 0; seed < each; seed++) await drag(host, 1, house);
  }
  await buttonIn(host, 'check').click();
  await expect(host.locator('.note.good')).toContainText('That is fair');
});

test('a double tap counts a seed once, and no name tells the count', async ({ page }) => {
  const { host, taps } = await open(page, 'board', 'count-a-house');
  await placeIn(host, taps[0]).dblclick();
  await expect(host.locator('.sentence')).toHaveText('1');
  await expect(host.getByRole('img', { name: /House/ })).toHaveAccessibleName('House 1');
  await expect(host.getByRole('button', { name: 'seed', exact: true })).toHaveCount(taps.length);
});

test('a finger flicks a seed across, and its next tap counts too', async ({ page, context }) => {
  await page.goto('en/lessons/compare.html');
  const card = page.locator('#more-fewer');
  await nextTask(card);
  const [heap, house] = await Promise.all(
    [0, 2].map((place) => placeIn(card, place).boundingBox()),
  );
  const screen = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const x = house.x + house.width / 2;
  const [from, to] = [heap, house].map(({ y, height }) => y + height / 2);
  await touch('touchStart', { x, y: from });
  for (let sixth = 1; sixth <= 6; sixth++)
    await touch('touchMove', { x, y: from + ((to - from) * sixth) / 6 });
  await touch('touchEnd');
  await page.touchscreen.tap(x, to);
  await expect(placeIn(card, 2)).toHaveAccessibleName('House 2, 2 seeds');
});
