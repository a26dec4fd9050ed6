import { expect, expectAccessible, fileUrl, inAHurry, test } from './fixtures.ts';
import { planTerm } from './journeys/calendar.ts';
import { pasteClass, untilSaved } from './journeys/record.ts';
import {
  goOnTo,
  missToday,
  stepShown,
  takeNextStep,
  teachButton,
  teachToday,
} from './journeys/teach.ts';

test.use({ viewport: { width: 360, height: 560 }, hasTouch: true });

const expectStep = (page, name) => expect(stepShown(page)).toHaveAttribute('data-step', name);

test('a plan is taught from a memory stick, and keeps its place', async ({ page }) => {
  await page.goto(fileUrl('en/plans/hidden-seeds.html'));
  await page.getByRole('link', { name: 'Teach it step by step' }).click();
  await expect(page.locator('strong', { hasText: 'whole' })).toBeVisible();
  const wayOn = teachButton(page, 'way-on');
  const place = await wayOn.boundingBox();
  await wayOn.tap();
  await inAHurry(page, () => page.touchscreen.tap(place.x + place.width / 2, place.y + 28));
  await expectStep(page, 'chalkboard');

  await goOnTo(page, 'play');
  const answer = page.locator('[data-answer]');
  await expect(page.getByText('Under the hand.', { exact: true })).toBeVisible();
  await expect(answer.locator('span')).toBeHidden();
  await answer.click();
  await expect(answer.locator('span')).toBeVisible();
  expect(await wayOn.boundingBox()).toEqual(place);
  await expectAccessible(page);

  await teachButton(page, 'slips').click();
  await teachButton(page, 'harder').click();
  await page.reload();
  await expectStep(page, 'harder');
  await page.goBack();
  await expectStep(page, 'play');
  for (let press = 0; press < 4; press++) await page.keyboard.press('ArrowRight');
  await expectStep(page, 'ticket');
  await expect(page.locator('.chalk-answer:not(:visible)')).toHaveCount(3);
});

test('each period goes by once, and the teachers’ page says what is next', async ({ page }) => {
  const card = page.locator('oware-teach-today');
  await page.goto('en/teachers.html');
  await expect(teachButton(page, 'next-step')).toBeInViewport({ ratio: 1 });
  await takeNextStep(page);
  await pasteClass(page, ['Ama', 'Yaw']);
  await untilSaved(page);
  await page.goto('en/term.html');
  await planTerm(page, 6);

  await page.goto('en/teach.html');
  await teachButton(page, 'had-check').click();
  await expect(card).toContainText('Today is done');
  await expect(card).toContainText('Lesson: The board');
  await takeNextStep(page);
  await expect(stepShown(page)).toContainText('For 2 pupils: 1 board, 48 seeds');
  await page.goto('en/teachers.html');
  await missToday(page);
  await expect(card).toContainText('Noted as missed');
  for (let day = 0; day < 4; day++) {
    await teachToday(page);
    await expect(page.locator('.mark-list thead')).toBeInViewport();
    await page.goto('en/teachers.html');
  }

  await takeNextStep(page);
  await goOnTo(page, 'play');
  await teachButton(page, 'others').click();
  await expect(stepShown(page)).toContainText('Group 1: Numbers to 10');
  await expectAccessible(page);
  await goOnTo(page, 'ticket');
  for (let time = 0; time < 2; time++) {
    await teachButton(page, 'way-on').click();
    await expect(page).toHaveURL(/#view=mark&skill=doubles-and-halves&group=add&level=1$/);
    await page.goBack();
    await expectStep(page, 'ticket');
  }
  await page.clock.setFixedTime(Date.now() + 24 * 60 * 60 * 1000);
  await page.reload();
  await expect(stepShown(page)).toContainText('Week 2, period 3');
  await goOnTo(page, 'group-add');
  await expect(stepShown(page).getByRole('link', { name: 'Staircases' })).toHaveAttribute(
    'href',
    'investigations.html#staircases',
  );

  await page.goto('en/record.html#view=new');
  await pasteClass(page, ['Efua'], '3A');
  await untilSaved(page);
  await page.goto('en/teachers.html');
  await expect(card).toContainText('Check your class');
  await card.getByLabel('Class').selectOption('2B');
  await expect(card).toContainText('Week 2, period 3');
});

test('the term and the day say why a class can’t be opened', async ({ page }) => {
  await page.goto('en/history.html');
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('oware-records', 99);
        opening.onsuccess = () => resolve(opening.result.close());
      }),
  );
  for (const id of ['term', 'teach']) {
    await page.goto(`en/${id}.html`);
    await expect(page.getByRole('alert'), id).toContainText('a newer copy of this site');
  }
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('the teachers’ page leads to the plans', async ({ page }) => {
    await page.goto('en/teachers.html');
    await expect(page.getByRole('link', { name: 'Choose a plan' })).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.cannot-start')).toBeHidden();
  });
});
