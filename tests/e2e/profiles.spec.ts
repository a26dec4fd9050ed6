import { expect, expectAccessible, test } from './fixtures.ts';
import { describeProfile, openChooser, plantWork, storedRows } from './journeys/pupil.ts';

const guestLesson = { id: 'g', at: 2e12, profile: 'guest', type: 'lesson', lesson: 'sowing' };

test('children share a phone, each with a path of their own @core', async ({ page }) => {
  await plantWork(page, [{ ...guestLesson, done: 4, of: 4 }]);
  await page.goto('en/index.html');
  const chip = page.locator('.profile-chip');
  const stop = (lesson: string) => page.locator(`.stop[data-lesson="${lesson}"]`);
  const press = (name: string) => page.getByRole('button', { name }).click();

  await expect(chip).toHaveText('Ama');
  await expect(stop('board')).toHaveAttribute('data-state', 'mastered');
  await expect(stop('sowing')).toHaveAttribute('data-next');
  await expect(page.locator('.next-step')).toHaveAttribute('href', /lessons\/sowing\.html$/);

  await openChooser(page);
  await expectAccessible(page);
  await press('Guest');
  await expect(chip).toBeFocused();
  await expect(stop('board')).toHaveAttribute('data-state', 'new');

  await test.step('work that a child says is not theirs stays with the guest', async () => {
    await openChooser(page);
    await press('Kite');
    await press('No, someone else');
    await expect(stop('sowing')).toHaveAttribute('data-state', 'new');
    await openChooser(page);
    await press('Guest');
  });

  await test.step('a new profile takes it over, and a name stays text', async () => {
    await openChooser(page);
    await press('New player');
    await expect(page.getByRole('radio', { name: 'Tortoise' })).toHaveCount(0);
    await expectAccessible(page);
    await describeProfile(page, 'Fish', ' <b>Kofi</b> ');
    await press('Yes, it’s my work');
    await expect(chip).toHaveText('<b>Kofi</b>');
    await expect(stop('sowing')).toHaveAttribute('data-state', 'done');
    await expect(page.locator('.next-step')).toHaveAttribute('href', /\?skill=one-to-one$/);
  });

  await page.goto('hu/index.html');
  await expect(chip).toHaveText('<b>Kofi</b>');
  await expect(stop('sowing')).toHaveAttribute('data-state', 'done');
});

test('a profile is changed, removed and brought back with its work, by keyboard', async ({
  page,
}) => {
  await plantWork(page);
  await page.goto('en/index.html');
  const chip = page.locator('button.profile-chip');
  const enter = (text: string) => page.getByText(text).press('Enter');

  await chip.press('Enter');
  await enter('Change my picture');
  await expect(page.getByRole('heading', { name: 'Pick your picture' })).toBeFocused();
  await page.getByRole('radio', { name: 'Tortoise', checked: true }).press('ArrowLeft');
  await page.getByLabel('Your name').fill('Abena');
  await page.keyboard.press('Enter');
  await expect(chip).toHaveText('Abena');

  await chip.press('Enter');
  await enter('Change my picture');
  await enter('Remove me');
  await enter('No, keep me');
  await expect(chip).toHaveText('Abena');

  await chip.press('Enter');
  await enter('Change my picture');
  await enter('Remove me');
  await expect(page.getByRole('heading', { name: 'Remove yourself?' })).toBeFocused();
  await enter('Remove me');
  await expect(chip).toHaveText('Who is playing?');
  await expect.poll(async () => JSON.stringify(await storedRows(page))).not.toMatch(/Ama|Abena/);
  await enter('Bring a player back');
  await page.getByRole('button', { name: 'Bird' }).press('Enter');
  await expect(chip).toBeFocused();
  await expect(page.locator('.stop').first()).toHaveAttribute('data-state', 'mastered');
});

test('a form that is sent twice makes one profile', async ({ page }) => {
  await page.goto('en/index.html');
  await openChooser(page);
  await page.locator('oware-profiles form').evaluate(async (form: HTMLFormElement) => {
    form.requestSubmit();
    await new Promise((resolve) => setTimeout(resolve));
    form.requestSubmit();
  });
  await expect(page.locator('.profile-chip')).toHaveText('Sun');
  expect(new Set((await storedRows(page)).map(({ profile }) => profile)).size).toBe(1);
});
