import { expect, expectAccessible, test } from './fixtures.ts';
import { nextTask } from './journeys/lesson.ts';
import { reloadOnceSaved } from './journeys/play.ts';
import { addPlayers, answerRight, become, storedRows } from './journeys/pupil.ts';

test('Today asks what is due, grows its own child’s plant, and ends in a puzzle', async ({
  page,
}) => {
  const card = page.locator('oware-exercise');
  const plant = page.locator('oware-garden li', { hasText: 'Counting on,' });
  await page.clock.setFixedTime('2026-03-09T10:00');
  await page.goto('en/practice.html?skill=counting-on');
  await addPlayers(page);
  await become(page, 'Ama');
  await answerRight(card);
  await reloadOnceSaved(page);
  await page.goto('en/index.html');
  await expect(plant).toHaveAttribute('data-growth', 'sprout');
  await expect(page.locator('.today')).toHaveAttribute('data-today', 'done');

  await page.clock.setFixedTime('2026-03-10T08:00');
  await page.reload();
  await page.getByRole('link', { name: 'Today Five minutes' }).click();
  for (let done = 0; done < 6; done++) await answerRight(card);
  await nextTask(card);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'And now a puzzle' }).click();
  await expect(page).toHaveURL(/#before-1$/);
  const asked = (await storedRows(page)).filter(({ type }) => type === 'attempt');
  // With one skill the child knows which method to use, so this can't earn mastery.
  expect(asked).toMatchObject(Array(7).fill({ skill: 'counting-on', source: 'practice' }));

  await page.goto('en/index.html');
  await expect(plant).toHaveAttribute('data-growth', 'bud');
  await expect(page.locator('.today')).toHaveAttribute('data-today', 'done');
  await become(page, 'Kofi');
  await expect(plant).toHaveAttribute('data-growth', 'seed');
});
