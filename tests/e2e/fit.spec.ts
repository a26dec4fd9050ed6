// Every frame that a lesson can show, in every language. It is driven from inside the page, since
// there are thousands: lessons.spec.ts does the tapping.
import { readLessons } from '../../src/features/lessons/content/lessons.ts';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';
import { answersTo } from '../content/answers.ts';
import { expect, test } from './fixtures.ts';
import { nextTask } from './journeys/lesson.ts';
import { faultsOnScreen } from './journeys/one-screen.ts';

/** Runs in the page. Shows each reply and each hint of the task in hand, and then does it. */
async function tryEverything(card, answers): Promise<void> {
  const find = (name) => card.querySelector(`[data-do="${name}"]:not([aria-disabled])`);
  async function look() {
    await Promise.all([card, ...card.querySelectorAll('*')].map((one) => one.updateComplete));
    await Promise.all([...card.querySelectorAll('*')].map((one) => one.updateComplete));
    for (const fault of window.faultsOnScreen()) window.faults.add(`${card.id}: ${fault}`);
  }
  async function watch() {
    for (
      await look();
      !card.matches('[data-asking], [data-done]') && !card.moment?.wants;
      await look()
    ) {
      const onward = find('forward') ?? find('next');
      // The last Next of a lesson's round leads to another step.
      if (!onward || card.state.results?.length === (card.round?.length ?? NaN)) return;
      onward.click();
    }
  }

  await look();
  const { wants } = card.moment ?? {};
  if (wants) {
    const tap = (place) => card.querySelector(`[data-place="${place}"]`).click();
    find('hint').click();
    await look();
    if (wants.by === 'answer') find(wants.yes ? 'no' : 'yes').click();
    for (const place of wants.by === 'tap' ? ['south', 0, 3, 8, 11] : []) {
      if (place !== wants.place) await look(tap(place));
    }
    await look();
    if (wants.by === 'answer') find(wants.yes ? 'yes' : 'no').click();
    else tap(wants.place ?? 0);
    return watch();
  }

  const { exercise } = card;
  window.tried ??= new Set();
  const isNew = (...names) =>
    window.tried.size <
    window.tried.add(`${card.id} ${exercise.kind} ${exercise.level} ${names}`).size;
  const replyTo = (given) => (exercise.refuse?.(given) ? undefined : exercise.judge(given));
  const wrong = answers.find((given) => {
    const reply =
      given.length > 0 && !(exercise.entry.by === 'house' && given[0] > 11) && replyTo(given);
    return (
      reply?.is === 'wrong' &&
      isNew(
        reply.show.map(({ say, mode }) => say?.id ?? mode).filter((id) => id !== 'exercise-count'),
      )
    );
  });
  if (isNew('hint', card.state.hints) && card.state.hints < 3) find('hint').click();
  else card.actor.send({ type: 'answer', given: wrong ?? exercise.solution });
  await watch();
}

const visits = [
  ...LANGUAGES.map((language) => [language, { width: 360, height: 560 }]),
  ['fr', { width: 1280, height: 650 }],
];

for (const [language, viewport] of visits) {
  test(`every step and reply of every lesson fits ${viewport.width} px, in ${language}`, async ({
    page,
  }) => {
    test.slow();
    await page.setViewportSize(viewport);
    for (const { id } of readLessons()) {
      await page.goto(`${language}/lessons/${id}.html`);
      await page.evaluate(`window.faultsOnScreen = ${faultsOnScreen}; window.faults = new Set()`);
      for (const step of await page.locator('.step').all()) {
        const card = step.locator('[data-activity]');
        await step.evaluate(({ dataset }) => (location.hash = dataset.step));
        await expect(step).toBeVisible();
        await page.evaluate(() =>
          window
            .faultsOnScreen()
            .forEach((fault) => window.faults.add(`${location.hash}: ${fault}`)),
        );
        if ((await card.count()) === 0) continue;
        for (let task; (task = await nextTask(card));) {
          const question = task.solution && (await card.evaluate(({ exercise }) => exercise));
          await card.evaluate(tryEverything, question && answersTo(question));
        }
      }
      expect.soft(await page.evaluate(() => [...window.faults]), id).toEqual([]);
    }
  });
}
