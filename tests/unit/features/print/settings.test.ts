import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { jobAt } from '../../../../src/features/print/model/jobs.ts';
import { LIMITS, queryOf, readSettings } from '../../../../src/features/print/model/settings.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';

const t = translatorFor('en');

function read(query: string): ReturnType<typeof readSettings>['settings'] & { said: string[] } {
  const { settings, notices } = readSettings(new URLSearchParams(query));
  return { ...settings, said: notices.map(({ says }) => t(says)) };
}

describe('readSettings', () => {
  it('reads and writes the address that has been published', () => {
    const query =
      'paper=letter&house=75&letters=no&seeds=yes&skills=counting,adding&level=2&questions=6&versions=3&layout=half&set=4821';
    const { said, ...settings } = read(query);
    expect(said).toEqual([]);
    expect(settings).toMatchObject({ house: 75, letters: false, skills: ['counting', 'adding'] });
    expect(queryOf(settings)).toBe(`edition=1&${query}`);
  });

  it.each([' 45 ', '45 mm', '45MM', '4,5 cm', '4.5cm', '45.0', '٤٥', '045'])(
    'takes "%s" for 45 mm',
    (typed) => {
      expect(read(`house=${typed}`)).toMatchObject({ house: 45, said: [] });
    },
  );

  it.each([
    [
      'house=300',
      { house: 120 },
      'House size: “300” is not a whole number from 25 to 120. This page uses the nearest, 120.',
    ],
    ['house=-5', { house: 25 }, 'the nearest, 25.'],
    ['house=44,6', { house: 45 }, 'the nearest, 45.'],
    ['house=big', { house: 50 }, '“big” is not a number'],
    ['house=2 feet', { house: 50 }, '“2 feet” is not a number'],
    ['questions=', { questions: 4 }, 'no number was given'],
    ['questions=0', { questions: 1 }, 'the nearest, 1.'],
    [`set=${'9'.repeat(400)}`, { set: 9999 }, '999…”'],
    ['level=7', { level: 3 }, 'Level: “7”'],
    ['paper=a3', { paper: 'a4' }, '“a3”, which is not one of a4, letter'],
    ['skills=adding,juggling', { skills: ['adding'] }, '“juggling” in the address doesn’t fit'],
    ['skills=', { skills: ['counting'] }, 'No skill is ticked'],
    ['skills=adding,patterns&questions=1', { questions: 1 }, 'at least 2 questions'],
  ])('explains and mends fault %#', (query, used, words) => {
    expect(read(query)).toMatchObject({ ...used, said: [expect.stringContaining(words)] });
  });

  it('leaves the number of questions open in a new link, and at four in one of edition 1', () => {
    const queries = ['', 'edition=2&skills=adding', 'edition=2&questions=', 'skills=adding'];
    expect(queries.map(read)).toMatchObject(
      [undefined, undefined, undefined, 4].map((questions) => ({ questions, said: [] })),
    );
  });

  it('gives a usable number for anything at all', async () => {
    const names = Object.keys(LIMITS) as (keyof typeof LIMITS)[];
    const typed = fc.oneof(fc.string({ unit: 'grapheme' }), fc.double().map(String));
    await fc.assert(
      fc.property(fc.constantFrom(...names), typed, (name, value) => {
        const used = readSettings(new URLSearchParams({ [name]: value })).settings[name];
        return Number.isInteger(used) && used >= LIMITS[name].min && used <= LIMITS[name].max;
      }),
    );
  });
});

it.each([
  ['', 'board'],
  ['#egg-box', 'egg-box'],
  ['?skills=adding', 'worksheets'],
  ['?house=70', 'custom-board'],
  ['?skills=adding&house=70#take-home', 'take-home'],
])('print.html%s prints the %s', (address, job) => {
  expect(jobAt(new URL(`file:///en/print.html${address}`))).toBe(job);
});
