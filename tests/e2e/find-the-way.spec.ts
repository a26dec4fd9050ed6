// The two rules of docs/pages.md.
import { expect, test } from './fixtures.ts';
import { planTerm } from './journeys/calendar.ts';
import { pasteClass, untilSaved } from './journeys/record.ts';
import { takeNextStep, teachButton } from './journeys/teach.ts';

test.use({ viewport: { width: 360, height: 560 } });

/** The most choices that are whole on one screen, wherever the page is scrolled to. */
function mostChoices(): string[] {
  const choices = [...document.querySelectorAll('main :is(a, button, summary, .unit > :checked)')]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .filter((one) => !one.closest('oware-board, .pupil'))
    .map((one) => ({ name: one.ariaLabel ?? one.textContent, box: one.getBoundingClientRect() }));
  return choices
    .map(({ box: { top } }) =>
      choices.filter(({ box }) => box.top >= top && box.bottom <= top + innerHeight),
    )
    .reduce((most, seen) => (seen.length > most.length ? seen : most))
    .map(({ name }) => name);
}

test('a child meets at most four choices at once', async ({ page }) => {
  const look = async (child: string) => {
    for (const address of ['en/index', 'hu/index', 'en/practice', 'en/puzzles']) {
      await page.goto(`${address}.html`);
      await page.evaluate(() => window.owareLogbook.ready);
      expect((await page.evaluate(mostChoices)).slice(4), `${address}, ${child}`).toEqual([]);
    }
  };
  await look('new');
  await page.goto('en/index.html');
  await page.locator('[data-lesson][data-skill]').evaluateAll(async (stops) => {
    const log = window.owareLogbook;
    await log.add({ type: 'puzzle', puzzle: 'capture-1', result: 'alone' });
    for (const { lesson, skill } of stops.slice(0, 12).map(({ dataset }) => dataset)) {
      const attempt = { source: 'lesson', skill, kind: skill, level: 1, result: 'alone' };
      await log.add({ type: 'attempt', ...attempt, question: lesson });
      await log.add({ type: 'activity', lesson, activity: 'check', done: 1, of: 1 });
      await log.add({ type: 'lesson', lesson, done: 1, of: 1 });
    }
  });
  await expect(page.locator('[data-lesson][data-state=done]')).toHaveCount(12);
  await look('half-way');
  await page.locator('.site-menu summary').tap();
  await expect(page.locator('.site-sections a:visible')).toHaveCount(4);
});

test('a teacher with a class reaches today’s work in two taps', async ({ page }) => {
  await page.goto('en/record.html');
  await pasteClass(page, ['Ama', 'Yaw']);
  await untilSaved(page);
  await page.goto('en/term.html');
  await planTerm(page, 6);
  // A term's first period is the check.
  const todaysWork = teachButton(page, 'had-check');

  await page.goto('en/index.html');
  const door = page.locator('main').getByRole('link', { name: 'Teachers', exact: true });
  await expect(door).toBeInViewport({ ratio: 1 });
  await door.tap();
  await takeNextStep(page);
  await expect(todaysWork).toBeVisible();

  await page.goto('en/plans/chains.html');
  await page.locator('.site-menu summary').tap();
  await page.getByRole('link', { name: 'Teach now' }).tap();
  await expect(todaysWork).toBeVisible();
});
