// How many questions fill a page depends on their words and the layout. A teacher may print a sheet
// in one release and its key in the next, so neither may change the number.
import { expect, it } from 'vitest';
import { EVERY_KIND } from '../../src/exercises/model/catalogue.ts';
import { LATEST_EDITION } from '../../src/exercises/model/editions.ts';
import { FIRST_EDITION_OF, LEVELS, SKILLS } from '../../src/exercises/model/skills.ts';
import { packWorksheet } from '../../src/features/plans/model/pack-worksheet.ts';
import { keyPages } from '../../src/features/print/model/worksheet/answer-key.ts';
import { worksheet } from '../../src/features/print/model/worksheet/worksheet.ts';
import { range } from '../../src/shared/lists.ts';
import { EDITIONS, faultsOn } from '../unit/features/print/reading.ts';

const isNumberWork = (skill) =>
  FIRST_EDITION_OF[skill] > 1 ||
  ['adding', 'subtracting', 'tens-and-ones', 'equal-groups'].includes(skill);

/** The number on a page in each language and on each paper, which must be legible. */
function fillsOf(choicesOf, fewest) {
  return EDITIONS.map(({ language, paper, t }) => {
    const choices = choicesOf(paper, language);
    const { sheets, key, questions } = worksheet(choices, t, EVERY_KIND);
    const name = `${choices.skills} ${choices.level}, ${language}, ${paper}, ${choices.layout}`;
    const faults = [...sheets, ...keyPages([key], paper, t)].flatMap((page) =>
      faultsOn(page, t, 2.2),
    );
    expect.soft({ pages: sheets.length, faults }, name).toEqual({ pages: 1, faults: [] });
    expect.soft(questions, name).toBeGreaterThanOrEqual(fewest);
    return `${language} ${paper} ${questions}`;
  }).join(', ');
}

// Edition 1 never fills a page.
it.each(range(2, LATEST_EDITION))(
  'edition %i fills each page legibly, with as many questions as ever',
  { timeout: 600_000 },
  async (edition) => {
    const lines = SKILLS.filter((skill) => FIRST_EDITION_OF[skill] <= edition).flatMap((skill) =>
      LEVELS.flatMap((level) => {
        const sheet = { edition, skills: [skill], level, set: 7, versions: 1, layout: 'full' };
        const inPack = (paper, language) =>
          packWorksheet(skill, level, { edition, have: ['printer'], paper }, language);
        const full = fillsOf((paper) => ({ ...sheet, paper }), isNumberWork(skill) ? 12 : 6);
        const half = fillsOf(inPack, 3);
        return [`${skill} ${level} full: ${full}\n`, `${skill} ${level} half: ${half}\n`];
      }),
    );
    await expect(lines.join('')).toMatchFileSnapshot(`../fixtures/page-fills-${edition}.txt`);
  },
);
