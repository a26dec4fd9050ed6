import { readLessons } from '../../src/features/lessons/content/lessons.ts';
import { expect, test } from './fixtures.ts';
import { doTask, openLesson } from './journeys/lesson.ts';
import { byFinger, byKeyboard } from './journeys/pressing.ts';
import { faultsOnScreen } from './journeys/screen-faults.ts';

test.use({ viewport: { width: 360, height: 560 } });

/** Runs in the page. What the step on screen waits for: a task, a button, or only time. */
function awaited() {
  const step = document.querySelector('.step[data-current]');
  const card = step.querySelector('.activity');
  const seen = { step: step.dataset.step, faults: window.faultsOnScreen() };
  const { by, place, yes } = card?.moment?.wants ?? {};
  if (by) return { ...seen, task: { by, place, yes } };
  if (card?.exercise && card.hasAttribute('data-asking')) {
    return { ...seen, task: { ...card.exercise.entry, solution: card.exercise.solution } };
  }
  const buttons = [
    '[data-do=next]',
    '[data-do=forward]:not([aria-disabled])',
    '.house[aria-disabled=false]',
  ];
  return { ...seen, button: buttons.find((button) => card?.querySelector(button)) };
}

/** Between them they have every way of answering, every apparatus and every sort of game. */
const BY_KEYBOARD = [
  'board',
  'sowing',
  'compare',
  'capture',
  'hidden-seeds',
  'make-ten',
  'score',
  'exchange',
  'unpack',
  'tables',
  'patterns',
  'think-ahead',
];

for (const { id, activities } of readLessons()) {
  const ways = { finger: byFinger, ...(BY_KEYBOARD.includes(id) && { keyboard: byKeyboard }) };
  for (const [way, press] of Object.entries(ways)) {
    const core = id === 'sowing' && way === 'keyboard' ? ' @core' : '';
    const long = ['sowing', 'hidden-seeds', 'exchange'].includes(id) ? '' : ' @long';

    test(`${id} is finished by ${way}, with everything in sight${core}${long}`, async ({
      page,
    }) => {
      await page.clock.install();
      await openLesson(page, `en/lessons/${id}.html`);
      await page.evaluate(`window.faultsOnScreen = ${faultsOnScreen}`);
      // Nothing then moves on between a look and a press.
      await page.clock.pauseAt(Date.now() + 3_600_000);

      const card = page.locator('.step[data-current] .activity');
      for (;;) {
        const { step, faults, task, button } = await page.evaluate(awaited);
        expect(faults, step).toEqual([]);
        if (step === 'end') break;
        if (task) await doTask(card, task, press);
        else if (button) await press(card.locator(button).first());
        else await page.clock.runFor(1000);
      }

      const done = page.locator('[data-activity][data-done]');
      await expect(done).toHaveCount(Object.keys(activities).length);
      await expect(page.locator('.lesson-end .words')).toHaveText(/^Well done!\s+You can /, {
        useInnerText: true,
      });
      await expect(page.getByText('Steps you skipped')).toBeHidden();
    });
  }
}
