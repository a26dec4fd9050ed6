import { readLessons } from '../../src/features/lessons/content/lessons.ts';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';
import { expect, test } from './fixtures.ts';
import { answerRight } from './journeys/pupil.ts';
import { scan, textOfPages } from './poppler.ts';

const PICTURES = '.oware, .hands, .figure, .paper-squares';

const FOR_A_SCREEN = {
  en: /\b(tap|press)\b/i,
  fr: /\b(touche|appuie)\b/i,
  hu: /koppints|nyomd meg/i,
};

for (const language of LANGUAGES) {
  test(`every lesson in ${language} prints whole, worded for a pencil, with none of its controls @long`, async ({
    page,
  }) => {
    await page.emulateMedia({ media: 'print' });
    for (const { id, activities } of readLessons()) {
      await page.goto(`${language}/lessons/${id}.html`);
      // A lesson starts with a picture, and may end on the numbers alone.
      await expect(page.locator('.on-paper').first().locator(PICTURES).first(), id).toBeVisible();
      const has = page.locator(`:is(${PICTURES}, .sentence, .paper-choices):visible`);
      await expect(page.locator('.on-paper', { has }), id).toHaveCount(
        Object.keys(activities).length,
      );
      await expect(
        page.locator(':is(button, .button, input, select, nav):visible'),
        id,
      ).toHaveCount(0);
      expect
        .soft(FOR_A_SCREEN[language].exec(await page.locator('main').innerText())?.[0], id)
        .toBeUndefined();
    }
  });
}

test('a printed lesson keeps its questions, its choices and its margins, whatever has been done', async ({
  page,
}) => {
  await page.goto('fr/lessons/compare.html');
  await answerRight(page.locator('#signs'));
  const questions = await page.locator('.on-paper > p:first-child').allTextContents();
  const pdf = await page.pdf({ format: 'A4' });
  const printed = textOfPages(pdf).join('').replace(/\s/g, '');
  expect(questions.length).toBeGreaterThan(2);
  for (const question of questions) expect(printed).toContain(question.replace(/\s/g, ''));
  expect(printed).toContain('<=>');
  for (const { margin } of scan(pdf)) expect(margin).toBeGreaterThan(10);
});
