import { SKILLS_OF, UNITS } from '../../src/exercises/model/units.ts';
import { range } from '../../src/shared/lists.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { plantWork } from './journeys/pupil.ts';
import {
  button,
  goToView,
  markAPupil,
  pasteClass,
  showUnit,
  untilSaved,
} from './journeys/record.ts';

const NAMES = ['Adwoa', 'Yaw', 'Efua', 'Kojo'];

const givenMarks = (page) =>
  page
    .locator('.mark-list [aria-pressed=true]')
    .evaluateAll((all) => all.map((each) => each.getAttribute('aria-label')));

const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

test('a mark outlasts a reload @core', async ({ page }) => {
  await page.goto('en/record.html');
  await markAPupil(page);
});

test('today’s counts leave out the marks of other days', async ({ page }) => {
  const counts = page.locator('.mark-list thead b');
  await page.clock.setFixedTime('2027-01-04T09:00');
  await page.goto('en/record.html');
  await markAPupil(page);
  await expect(counts).toHaveText(['1 of 2', '0', '0', '1', '0']);
  await page.clock.setFixedTime('2027-01-05T09:00');
  await page.reload();
  await button(page, 'Adwoa Asante, with help').click();
  await expect(counts).toHaveText(['1 of 2', '0', '1', '0', '0']);
});

test('two classes of one name are told apart', async ({ page }) => {
  const classes = page.getByRole('combobox', { name: 'Class' });
  await page.goto('en/record.html');
  await pasteClass(page, ['Adwoa'], '3B');
  await classes.selectOption({ label: 'Add a class…' });
  await pasteClass(page, ['Yaw'], '3B');
  await expect(classes.locator('option')).toHaveText(['3B (1)', '3B (2)', 'Add a class…']);
});

test('one key marks a pupil, in the list and in the table', async ({ page }) => {
  await page.goto('en/record.html');
  await pasteClass(page, NAMES);
  await page.getByLabel('Level').focus();
  await press(page, 'Tab', '3', '2', '1', 'ArrowUp', 'Delete');
  expect(await givenMarks(page)).toEqual(['Adwoa, alone', 'Yaw, with help']);
  await page.locator('.mark-rest').getByRole('button', { name: 'alone' }).click();
  expect(await givenMarks(page)).toHaveLength(4);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  expect(await givenMarks(page)).toEqual(['Adwoa, alone', 'Yaw, with help', 'Efua, not yet']);
  await expectAccessible(page);

  await goToView(page, 'table');
  await page.getByRole('link', { name: 'Save, print' }).focus();
  await press(page, 'Tab', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await expect(page.getByRole('columnheader').last()).toHaveText('Number patterns');
  await press(page, 'Tab', 'End', '2', 'Enter');
  await expect(page.getByRole('dialog')).toContainText(/Yaw\s+Number patterns/);
  await page.getByLabel('Note', { exact: true }).fill('Away on Monday');
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, 'Yaw, Number patterns, no mark, has a note')).toBeFocused();
  await expect(button(page, /^Adwoa, Number patterns, with help/)).toBeVisible();
  await expectAccessible(page);
});

test('a phone shows one whole unit, and opens on the skill that was last marked', async ({
  page,
}) => {
  await page.goto('en/record.html');
  await pasteClass(page, NAMES);
  await page.getByLabel('Unit').selectOption('multiply');
  await page.getByLabel('Skill').selectOption('fractions');
  await button(page, 'Yaw, with help').click();
  await untilSaved(page);
  await page.goto('en/record.html');
  await expect(page.getByLabel('Skill')).toHaveValue('fractions');

  await goToView(page, 'table');
  await expect(button(page, /^Yaw, Fractions, with help/)).toBeVisible();
  const cells = page.locator('.class-table tbody tr').first().locator('td button');
  for (const unit of UNITS) {
    await showUnit(page, unit);
    await expect(cells.first()).toHaveAttribute('data-skill', SKILLS_OF[unit][0]);
    await expect(cells).toHaveCount(6);
    const hidden = ({ scrollWidth, clientWidth }) => scrollWidth - clientWidth;
    expect(await page.locator('.class-table').evaluate(hidden)).toBe(0);
  }

  await goToView(page, 'next');
  await button(page, 'Place one pupil from their marks').click();
  await page.getByRole('link', { name: 'Lesson plan', exact: true }).click();
  await expect(page).toHaveURL(/plans\/fair-parts\.html$/);
});

test('an assignment takes skills from several units, up to one for each question', async ({
  page,
}) => {
  await page.goto('en/record.html');
  await pasteClass(page, NAMES);
  await goToView(page, 'work');
  const ticks = page.locator('.ticks input');
  for (const unit of UNITS.slice(0, 3)) {
    await showUnit(page, unit);
    await expect(ticks.and(page.locator(':checked'))).toHaveCount(0);
    for (const tick of await ticks.all()) await tick.click();
  }
  await expect(ticks.and(page.locator(':checked'))).toHaveCount(4);
  await expect(page.getByText('16 skills at most')).toBeVisible();
  await button(page, 'Make the assignment').click();
  const link = new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  expect(link.searchParams.get('skills')).toBe(Object.values(SKILLS_OF).flat().slice(0, 16).join());
});

test('two tabs marking at once lose nothing', async ({ page, context }) => {
  const names = range(1, 20).map((number) => `Pupil ${number}`);
  await page.goto('en/record.html');
  await pasteClass(page, names);
  await untilSaved(page);
  const other = await context.newPage();
  await other.goto('en/record.html');

  const markTen = async (tab, first, key) => {
    await button(tab, `Pupil ${first}, alone`).focus();
    await press(tab, ...Array(10).fill(key));
  };
  await Promise.all([markTen(page, 1, '3'), markTen(other, 11, '2')]);
  const all = names.map((name, index) => `${name}, ${index < 10 ? 'alone' : 'with help'}`);
  for (const tab of [page, other]) await expect.poll(() => givenMarks(tab)).toEqual(all);
  await page.reload();
  await expect.poll(() => givenMarks(page)).toEqual(all);
});

test('a pupil is linked to a profile, renamed, removed and brought back', async ({ page }) => {
  const attempt = { type: 'attempt', source: 'practice', skill: 'patterns', kind: 'any', level: 1 };
  await plantWork(page, [
    { id: 'kite', at: 1, profile: 'kite', type: 'profile', picture: 'kite', name: 'Addy' },
    ...[2, 3, 4].map((at) => ({
      ...attempt,
      id: `try-${at}`,
      at,
      profile: 'kite',
      result: 'alone',
    })),
  ]);
  await page.goto('en/record.html');
  await pasteClass(page, NAMES);
  await goToView(page, 'pupils');
  await button(page, '1 Adwoa').click();
  await page.getByLabel('Profile on this device').selectOption('Addy');
  await page.getByLabel('Name', { exact: true }).fill('Adwoa A.');
  await expectAccessible(page);
  await button(page, 'Remove from the class').click();
  await page.getByText('Removed pupils').click();
  await button(page, 'Bring back Adwoa A.').click();
  await goToView(page, 'table');
  await showUnit(page, 'multiply');
  await expect(button(page, /^Adwoa A\., Number patterns, alone, .*work$/)).toBeVisible();
});

test('with storage blocked, the teacher is told and can go on marking', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await page.goto('fr/record.html');
  await pasteClass(page, NAMES);
  await button(page, 'Yaw, sans aide').click();
  expect(await givenMarks(page)).toEqual(['Yaw, sans aide']);
  await expect(page.getByRole('alert')).toContainText('Rien n’est enregistré');
  await expect(button(page, 'Faire une sauvegarde')).toBeVisible();
});

test('the teacher is reminded of a backup until one is saved', async ({ page }) => {
  await page.clock.setFixedTime('2026-03-02T10:00');
  await page.goto('en/record.html');
  await pasteClass(page, NAMES);
  await untilSaved(page);
  await page.clock.setFixedTime('2026-03-09T10:00');
  await page.goto('en/teachers.html');
  await page.getByRole('link', { name: 'It is time to save a backup' }).click();
  await expect(page.getByText('A backup is overdue')).toBeVisible();
  await button(page, 'Save a backup').first().click();
  await expect(page.getByText('A backup is overdue')).toBeHidden();
});

test('sixty pupils fit 320 px and two sheets for two units', async ({ page }) => {
  await page.addInitScript(() => (window.print = () => undefined));
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('hu/record.html');
  const skills = range(1, 24).map((number) => `${number}. Készség`);
  const headings = ['Név', ...skills, ...skills.map((skill) => `${skill} (megjegyzés)`)];
  const line = [
    'Szűr Benkő',
    ...skills.map(() => 'segítséggel'),
    ...skills.map(() => 'Mm '.repeat(99)),
  ];
  await page
    .locator('textarea')
    .fill([headings, ...Array(60).fill(line)].map((row) => row.join('\t')).join('\n'));
  await button(page, 'Nevek ellenőrzése').click();
  await button(page, '60 tanuló hozzáadása').click();

  for (const view of ['mark', 'table', 'next', 'work', 'pupils', 'files']) {
    await goToView(page, view);
    await expect(page.locator(`[aria-current][href="#view=${view}"]`)).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(320);
  }
  const pagesOf = async (name) => {
    await button(page, name).click();
    return (await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g)
      .length;
  };
  expect(await pagesOf('Kitöltött táblázat')).toBe(4);
  expect(await pagesOf('Táblázat csak a nevekkel')).toBe(2);
  expect(await pagesOf('Üres táblázat')).toBe(2);
  expect(await pagesOf('Tanulói játéklap')).toBe(1);
});

test('a broken assignment link says what is wrong with it', async ({ page }) => {
  await page.goto('en/assignment.html?skills=adding&level=9&questions=4&set=12');
  await expect(page.getByText('its level is missing or wrong')).toBeVisible();
});
