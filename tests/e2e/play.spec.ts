import { expect, expectAccessible, test } from './fixtures.ts';
import { count, untilOwnTurn } from './journeys/activities.ts';
import { nextTask } from './journeys/lesson.ts';
import {
  countWithMe,
  house,
  hurry,
  listedMoves,
  note,
  offer,
  openSetup,
  playFrom,
  playGame,
  reloadOnceSaved,
  title,
  tool,
} from './journeys/play.ts';

test('a game against the computer is played to its end @core', async ({ page }) => {
  await page.goto('en/play.html');
  await playGame(page);
  await expect(title(page)).toHaveText(/wins?|draw/);
});

test('a whole game is set up, played and reviewed by keyboard', async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await playFrom(page, 'game=1&level=1');
  await page.getByRole('button', { name: 'Menu' }).press('Enter');
  await expectAccessible(page);
  await press('Tab', 'Enter');
  await expect(page.getByRole('radio', { name: 'The computer' }).first()).toBeFocused();
  await expectAccessible(page);
  await press('ArrowRight', 'Enter');
  await expect(house(page, 'A')).toBeFocused();

  await press('End', 'ArrowLeft', 'Enter', 'ArrowUp', 'Home', 'Space');
  await expect(note(page)).toContainText('North sowed 4 seeds from house f to house D.');
  await press(...'BdBeFaDcCbAaF'.toLowerCase());
  await expect(page.getByRole('button', { name: 'Count the rows' })).toBeFocused();
  await press('Enter');
  await expect(title(page)).toHaveText('South wins!');
  await expect(page.locator('.scoreboard b')).toHaveText(['13', '35']);

  await expect(tool(page, 'again')).toBeFocused();
  await offer(page, 'review').press('Enter');
  const moment = page.locator('oware-review .words p');
  await expect(moment).toBeFocused();
  const first = await moment.innerText();
  await expectAccessible(page);

  const puzzle = page.locator('oware-review oware-exercise');
  const houses = await puzzle.evaluate((host) => host.exercise.scene.board.board.houses.join('-'));
  await page.getByRole('button', { name: 'Menu' }).press('Enter');
  await expect(page.getByRole('link', { name: 'for a friend' })).toHaveAttribute(
    'href',
    new RegExp(`position=${houses}-`),
  );
  await press('Escape');
  const [answer] = await puzzle.evaluate((host) => host.exercise.solution);
  await puzzle.locator(`[data-place="${answer}"]`).press('Enter');
  await nextTask(puzzle);
  await expect(moment).not.toHaveText(first);
  await expect(moment).toBeFocused();
  await expect(puzzle).toHaveAttribute('data-asking');
  await press('Shift+Tab', 'Enter');
  await expect(tool(page, 'again')).toBeFocused();
});

test('a first game is First to 10 against Pip, and another animal can be chosen', async ({
  page,
}) => {
  await page.goto('en/play.html');
  await hurry(page);
  await expect(page.locator('.rules-in-force b')).toHaveText('First to 10');
  await expect(page.locator('.scoreboard span')).toHaveText(['Pip', 'You']);
  await openSetup(page);
  await page.getByRole('radio', { name: 'Lili' }).check();
  await expect(page.getByText('Lili the goat')).toBeVisible();
  await page.getByRole('button', { name: 'Start' }).tap();
  await expect(page.locator('.scoreboard use')).toHaveAttribute('href', '#rival-3');
});

test('the ghost hand passes over the child’s row once, and chooses nothing', async ({ page }) => {
  await page.goto('en/play.html');
  await page.locator('.ghost').waitFor();
  await page.locator('.ghost').waitFor({ state: 'detached' });
  await expect(listedMoves(page)).toHaveCount(0);
  await hurry(page);
  await house(page, 'A').tap();
  await expect(listedMoves(page)).toHaveCount(2);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.locator('.ghost').count()).toBe(0);
});

test('seeds click and a capture sounds, while the voice keeps to the new score', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { pitches: [], said: [] });
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = function () {
      window.pitches.push(Math.round(this.frequency.value));
    };
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => [{ lang: 'en-GB', name: 'Ama', localService: true }];
    speechSynthesis.speak = ({ text }) => window.said.push(text);
  });
  await page.goto('en/play.html#position=3-3-3-3-2-3-1-3-3-3-3-3-8-7-S');
  await offer(page, 'take-over').click();
  await page.getByRole('button', { name: 'Read aloud' }).first().click();
  await page.evaluate(() => (window.said = []));
  await house(page, 'E').click();
  await expect(title(page)).toContainText('North’s turn', { timeout: 15_000 });
  const { pitches, said } = await page.evaluate(() => ({ pitches, said }));
  expect([...new Set(pitches)].slice(0, 4)).toEqual([330, 370, 247, 494]);
  expect(said).toEqual([
    '10',
    expect.stringContaining('North’s turn'),
    expect.stringContaining('captured 2'),
  ]);
});

const ENDINGS = [
  ['3-0-0-0-0-1-1-0-0-5-5-0-23-10-S', 'F', 'South wins!', 'more than half', 'South: 25 + 3 = 28'],
  ['0-0-0-0-0-1-3-1-0-0-0-0-22-21-S', 'F', 'North wins!', 'North can’t feed', '21 + 5 = 26'],
  ['2-0-0-0-3-0-0-0-0-0-0-0-21-22-S&feeding=no', 'A', 'South wins!', 'no seeds', '21 + 5 = 26'],
  ['0-0-0-0-0-1-0-0-0-0-0-1-23-23-S', 'FfAaBbCcDdEe', 'a draw', 'come round again', '23 + 1 = 24'],
];

for (const [position, moves, winner, why, sum] of ENDINGS) {
  test(`an ending is explained and its rows are counted: ${why}`, async ({ page }) => {
    await playFrom(page, `position=${position}`);
    for (const letter of moves) await house(page, letter).tap();
    await expect(note(page)).toContainText(why);
    await tool(page, 'next').tap();
    await expect(title(page)).toContainText(winner);
    await expect(note(page)).toContainText(sum);
  });
}

test('a target ends the game with the rows as they are', async ({ page }) => {
  await playFrom(page, 'position=3-3-3-3-3-1-1-3-3-3-3-3-8-8-S&finish=10&level=1');
  await house(page, 'F').tap();
  await expect(note(page)).toContainText('You reached 10. You: 10. Pip: 8.');
  await expect(note(page), 'the last move is told too').toContainText(/You sowed .* captured/);
});

test('after 20 quiet rounds a stop is offered, and the computer agrees', async ({ page }) => {
  await playFrom(page, 'level=1&moves=AaBfDeEdEaBeCeDbDfDeFeBcFbBfBdEcCbEaAaEc');
  await expect(title(page)).toHaveText('Shall we stop here?');
  await offer(page, 'stop').tap();
  await expect(note(page)).toContainText('You agreed to stop.');
  await tool(page, 'next').tap();
  await reloadOnceSaved(page);
  await expect(note(page)).toContainText('You agreed to stop. You: 0 + 23 = 23.');
});

test('a reply that comes after an undo or a new game is dropped', async ({ page }) => {
  // These workers think only when told to, and even answer after they were dismissed.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const waiting = [];
    Worker.prototype.terminate = () => {};
    Worker.prototype.postMessage = function (query) {
      waiting.push(
        () =>
          new Promise((resolve) => {
            this.addEventListener('message', () => resolve(), { once: true });
            post.call(this, query);
          }),
      );
    };
    window.think = () => waiting.shift()();
  });
  const think = () => page.evaluate(() => window.think());
  await playFrom(page, 'game=1&level=5');

  await house(page, 'F').tap();
  await expect(title(page)).toHaveText('Ananse is thinking…');
  await tool(page, 'undo').tap();
  await think();
  await expect(listedMoves(page)).toHaveCount(0);

  await house(page, 'E').tap();
  await openSetup(page);
  await page.getByRole('button', { name: 'Start' }).tap();
  await house(page, 'A').tap();
  await think();
  await expect(listedMoves(page)).toHaveText(['A']);
  await think();
  await expect(listedMoves(page)).toHaveText(['A', /[a-f]/]);
});

test('a hint gives its reason, and Count with me counts as practice', async ({ page }) => {
  await playFrom(page, 'level=1&position=3-1-0-5-2-0-1-2-1-6-4-3-12-8-S');
  await countWithMe(page);
  await house(page, 'C').dispatchEvent('click');
  await expect(note(page)).toContainText('That house is empty');
  await tool(page, 'hint').tap();
  await expect(note(page)).toHaveText('Try house D. It captures 7 seeds.');

  await house(page, 'D').press('Enter');
  await expect(page.getByLabel('Your answer')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type('19\n');
  await expect(note(page)).toHaveText('Yes! 12 + 7 = 19.');
  await (await untilOwnTurn(page)).tap();
  await count(page, false);
  await expect(note(page).locator('.slip')).toBeVisible();

  await expect
    .poll(() => page.evaluate(() => window.owareLogbook.work.filter((fact) => fact.source)))
    .toMatchObject([
      { source: 'game', skill: 'tens-and-ones', result: 'alone' },
      { source: 'game', result: 'wrong' },
    ]);
});
