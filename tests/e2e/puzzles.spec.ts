import type { Locator, Page } from '@playwright/test';
import { puzzleOfTheDay, stockOf } from '../../src/features/puzzles/model/path.ts';
import { answersOf, choicesOf, judge, promptOf } from '../../src/features/puzzles/model/prover.ts';
import { idOf } from '../../src/features/puzzles/model/stock-puzzle.ts';
import { THEMES } from '../../src/features/puzzles/model/themes.ts';
import { moveOf } from '../../src/rules/move.ts';
import { translatorFor } from '../../src/shared/content/messages.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { stumbleOnOneScreen } from './journeys/activities.ts';
import { nextTask, placeIn } from './journeys/lesson.ts';
import { describeProfile, openChooser, storedRows } from './journeys/pupil.ts';
import { playSolution, pressNext, puzzleWithId, skipLine, solvePuzzle } from './journeys/puzzle.ts';

const t = translatorFor('en');
const cardOf = (page: Page): Locator => page.locator('oware-exercise');
const linkTo = (page: Page, id: string): Locator => page.locator(`.puzzle-lane a[href="#${id}"]`);

const seedsOf = (page: Page): Locator => page.locator('.step-seeds [data-sown]');

async function expectSolvedWithHelp(page: Page, id: string): Promise<void> {
  await expect(seedsOf(page)).toHaveCount(1);
  await page.getByRole('link', { name: 'Leave' }).click();
  await expect(linkTo(page, id)).toHaveAttribute('data-solved', 'helped');
}

const expectHouses = (card: Locator, { houses }): Promise<void> =>
  expect(card.locator('oware-board .house .numeral')).toHaveText(houses.map(String));

/** With time stopped, a move goes on only when it is stepped. */
async function stopTime(page: Page): Promise<void> {
  await page.clock.install({ time: new Date(2027, 0, 1) });
  await page.clock.pauseAt(new Date(2027, 0, 2));
}

// A wrong guess at what came before is no move, and has a test of its own.
for (const theme of THEMES.filter((name) => name !== 'before')) {
  test(`${theme}: a wrong move is played out and taken back, then it is solved`, async ({
    page,
  }) => {
    // The last of each theme is the hardest: the win takes three moves.
    const id = idOf(stockOf(theme).at(-1));
    const puzzle = puzzleWithId(id);
    const wrongs = choicesOf(puzzle)
      .map((house) => judge(puzzle, house))
      .filter(({ met }) => !met);
    const wrong = wrongs.find(({ line }) => line.length > 1) ?? wrongs[0];
    const chosen = moveOf(wrong.from ?? puzzle.game, wrong.line[0]);
    const card = cardOf(page);
    await stopTime(page);
    await page.goto(`en/puzzles.html#${id}`);

    await placeIn(card, chosen.house).click();
    await card.locator('[data-do=forward]').click();
    await expect(card.locator('.hand b')).toHaveText(String(chosen.seeds));
    await skipLine(card, wrong);
    await expect(card.locator('.note.slip')).toContainText(t(wrong.why));
    const answered = wrong.line.length > 1 ? moveOf(chosen.after, wrong.line[1]) : chosen;
    await expectHouses(card, wrong.from ? chosen.sown : answered.after.position);

    await card.getByRole('button', { name: 'Try again' }).click();
    await expectHouses(card, puzzle.game.position);
    await expect(seedsOf(page)).toHaveCount(0);
    await playSolution(card, id);
    await expectSolvedWithHelp(page, id);
  });
}

test('before: a wrong guess hops to an empty house and moves no seed', async ({ page }) => {
  const card = cardOf(page);
  await page.goto('en/puzzles.html#before-1');
  await placeIn(card, 5).tap();
  await expect(card.locator('.note.slip')).toContainText('Sowing F would leave a seed in house a');
  await expect(placeIn(card, 6)).toHaveClass(/ringed/);
  await expectHouses(card, puzzleWithId('before-1').game.position);
  await playSolution(card, 'before-1');
  await expectSolvedWithHelp(page, 'before-1');
});

test('a tap on the board that a wrong move left only brings the puzzle back', async ({ page }) => {
  const puzzle = puzzleWithId('chain-9');
  const card = cardOf(page);
  await page.goto('en/puzzles.html#chain-9');
  await placeIn(card, 0).tap();
  await skipLine(card, judge(puzzle, 0));
  await expect(card.getByRole('button', { name: 'Try again' })).toBeVisible();
  await placeIn(card, 4).tap();
  await expect(card).toHaveAttribute('data-asking');
  await expectHouses(card, puzzle.game.position);
});

test('a solved puzzle leads to the next, and is remembered @core', async ({ page }) => {
  await page.goto('fr/puzzles.html');
  await page.locator('[data-door=next]').click();
  await playSolution(cardOf(page), 'capture-1');
  await pressNext(cardOf(page));
  await expect(page).toHaveURL(/#capture-2$/);
  await expect(page.getByRole('heading', { name: 'Capture · 2' })).toBeFocused();

  await page.getByRole('link', { name: 'Quitter' }).click();
  await expect(linkTo(page, 'capture-2')).toBeFocused();
  await page.reload();
  await expect(page.locator('#capture')).toContainText('1 réussi sur 12');
  await expect(page.locator('[data-door=next]')).toHaveAttribute('href', '#capture-2');
});

test('a theme’s last puzzle fits a small phone, and its end leads to the next theme', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto('hu/puzzles.html#capture-12');
  await stumbleOnOneScreen(page);
  await expect(page.locator('.cheer')).toBeVisible();
  await pressNext(cardOf(page));
  await expect(page).toHaveURL(/#biggest-1$/);
  await expect(seedsOf(page)).toHaveCount(0);
  await page.goBack();
  await expect(seedsOf(page)).toHaveCount(1);
});

test('each pupil has their own solved puzzles', async ({ page }) => {
  await page.goto('en/puzzles.html');
  for (const picture of ['Cat', 'Drum']) {
    await openChooser(page);
    // With nobody on the device yet, the chooser opens on its form.
    if (picture !== 'Cat') await page.getByRole('button', { name: t('pupil-new') }).click();
    await describeProfile(page, picture);
    await expect(linkTo(page, 'capture-1')).not.toHaveAttribute('data-solved');
    await solvePuzzle(page);
  }
});

test('hints climb to the solution, which is stepped through by keyboard', async ({ page }) => {
  const puzzle = puzzleWithId('chain-1');
  const [answer] = answersOf(puzzle);
  const { seeds, last } = moveOf(puzzle.game, answer);
  const card = cardOf(page);
  const press = (name: string) => card.locator(`[data-do=${name}]`).press('Enter');
  await stopTime(page);
  await page.goto('en/puzzles.html#chain-1');

  await press('hint');
  await expect(card.locator('.note')).toHaveText(t('puzzle-think-chain'));
  await press('hint');
  await expect(placeIn(card, last)).toHaveClass(/ringed/);
  await press('hint');
  await expect(placeIn(card, answer)).toHaveClass(/ringed/);
  await press('next');
  for (let hand = seeds; hand >= 0; hand--) {
    await press('forward');
    await expect(card.locator('.hand b')).toHaveText(String(hand));
  }
  await press('next');
  await placeIn(card, answer).press('Enter');
  await expect(card.locator(':focus')).toHaveCount(1);
  await expectSolvedWithHelp(page, 'chain-1');
});

test('today’s puzzle follows the date', async ({ page }) => {
  const day = new Date(2027, 2, 14, 12);
  const id = idOf(puzzleOfTheDay(day));
  await page.clock.setFixedTime(day);
  await page.goto('en/puzzles.html');
  await expect(page.getByRole('link', { name: 'Today’s puzzle' })).toHaveAttribute(
    'href',
    `#${id}`,
  );
  await page.goto('en/puzzles.html#today');
  await expect(cardOf(page)).toContainText(t(promptOf(puzzleWithId(id))));
  await page.getByRole('link', { name: 'Leave' }).click();
  await expect(linkTo(page, id)).toBeFocused();
});

test('an unknown id is named as text, above the path', async ({ page }) => {
  await page.goto('en/puzzles.html#<b>chain-99');
  await expect(page.getByRole('alert')).toContainText('no puzzle called “<b>chain-99”');
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(page.locator('.puzzle-stop')).toHaveCount(THEMES.length);
});

test('an open puzzle and a marked path are accessible, and fit 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('hu/puzzles.html');
  await solvePuzzle(page, 'biggest-1');
  for (const address of ['#biggest-1', '#biggest']) {
    await page.goto(`hu/puzzles.html${address}`);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
  expect((await linkTo(page, 'biggest-1').boundingBox()).width).toBeGreaterThanOrEqual(44);
});

test('a puzzle solved inside a lesson is marked on the path', async ({ page }) => {
  await page.goto('en/lessons/chains.html');
  await nextTask(page.locator('[data-puzzle=chain-1]'));
  await playSolution(page.locator('[data-puzzle=chain-1]'), 'chain-1');
  await expect
    .poll(() => storedRows(page))
    .toContainEqual(expect.objectContaining({ puzzle: 'chain-1' }));
  await page.goto('en/puzzles.html');
  await expect(linkTo(page, 'chain-1')).toHaveAttribute('data-solved', 'alone');
});
