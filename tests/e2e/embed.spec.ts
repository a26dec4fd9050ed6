import { setAddress } from '../../src/features/sets/index.ts';
import { drawn, onBoard, setOf, stock } from '../unit/features/print/mixed-set.ts';
import { expect, test } from './fixtures.ts';
import { host } from './host.ts';
import { buttonIn, finishActivity, placeIn } from './journeys/lesson.ts';
import { faultsOnScreen } from './journeys/screen-faults.ts';

const MOVE = '?position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-S&move=C';
const SET = `#${setAddress(setOf([onBoard('captured'), stock('capture', 1), drawn('dividing', 0)], 'Friday'))}`;

// A worker that was refused would prove nothing.
test.use({ serviceWorkers: 'allow', viewport: { width: 820, height: 1000 } });

/** Runs in every frame. Lists each way to storage that a script so much as names. */
function noteStorage() {
  window.touched = [];
  const ways = [
    [window, 'indexedDB localStorage sessionStorage caches BroadcastChannel'],
    [document, 'cookie'],
    [navigator, 'serviceWorker storage'],
  ];
  for (const [owner, names] of ways) {
    for (const name of names.split(' ')) {
      const note = () => void window.touched.push(name);
      Object.defineProperty(owner, name, { get: note, set: note });
    }
  }
}

/** Runs in every frame. The machine may have no voice, and nobody hears its sounds. */
function noteHearing() {
  window.heard = new Set();
  const voice = { lang: 'en-GB', name: 'Test', voiceURI: 'test', localService: true };
  window.SpeechSynthesisUtterance = class extends EventTarget {};
  speechSynthesis.getVoices = () => [voice];
  speechSynthesis.speak = () => window.heard.add('voice');
  OscillatorNode.prototype.start = () => window.heard.add('sound');
  OscillatorNode.prototype.stop = () => {};
}

/** Someone's blog, at another origin, with a frame for a move and one for a set. */
async function openBlog(page, baseURL, attributes) {
  const frame = (name, address, size) =>
    `<iframe name="${name}" src="${baseURL}en/embed.html${address}" ${size} style="border:0" ${attributes}></iframe>`;
  const blog = await host((_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(
      `<!doctype html><link rel="icon" href="data:,">
      ${frame('move', MOVE, 'width="320" height="480"')} ${frame('set', SET, 'width="800" height="450"')}`,
    ),
  );
  await page.addInitScript(noteStorage);
  await page.addInitScript(noteHearing);
  await page.goto(blog.url).finally(blog.stop);
  return { move: page.frame('move'), set: page.frame('set') };
}

for (const attributes of ['sandbox="allow-scripts"', '']) {
  test(`another site frames a move and a set ${attributes ? 'in a sandbox' : 'as they are'}, and nothing is stored @core`, async ({
    page,
    baseURL,
  }) => {
    const { move, set } = await openBlog(page, baseURL, attributes);
    for (let step = 0; step < 5; step++) await buttonIn(move, 'forward').click();
    await expect(placeIn(move, 6)).toHaveAccessibleName(/5 seeds/);

    await expect(set.getByRole('heading', { name: 'Friday' })).toBeVisible();
    await set.getByRole('button', { name: 'Sounds', pressed: true }).click();
    await set.getByRole('button', { name: 'Sounds', pressed: false }).click();
    await set.getByRole('button', { name: 'Read aloud' }).click();
    await finishActivity(set.locator('oware-exercise'));
    expect(await set.evaluate(() => [...window.heard].sort())).toEqual(['sound', 'voice']);

    for (const frame of [move, set]) {
      expect(await frame.evaluate(faultsOnScreen)).toEqual([]);
      expect(
        await frame.evaluate(() => ({
          isOpaque: origin === 'null',
          hasFonts: [...document.fonts].some(({ status }) => status === 'loaded'),
          touched: window.touched,
        })),
      ).toEqual({ isOpaque: attributes !== '', hasFonts: true, touched: [] });
    }
  });
}

test('the link in a frame opens the site outside it', async ({ page, context, baseURL }) => {
  const sandbox = 'allow-scripts allow-popups allow-popups-to-escape-sandbox';
  const { move } = await openBlog(page, baseURL, `sandbox="${sandbox}"`);
  const opening = context.waitForEvent('page');
  await move.getByRole('link', { name: 'Oware Lessons' }).click();
  const site = await opening;
  await expect(site).toHaveURL(`${baseURL}en/index.html`);
  expect(await site.evaluate(() => origin)).toBe(new URL(baseURL).origin);
});
