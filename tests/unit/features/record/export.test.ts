import * as fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../../../src/exercises/model/skills.ts';
import { readBackup, writeBackup } from '../../../../src/features/record/model/backup-file.ts';
import { enrol } from '../../../../src/features/record/model/enrol.ts';
import { exportCsv, exportXlsx } from '../../../../src/features/record/model/export.ts';
import { MARKS } from '../../../../src/features/record/model/facts.ts';
import { cleanNote } from '../../../../src/features/record/model/text.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';
import { LANGUAGES } from '../../../../src/shared/messages/languages.ts';
import { cleanName } from '../../../../src/shared/text.ts';
import { previewIn } from './lists.ts';
import {
  bytesOf,
  classOf,
  marked,
  newId,
  NOON,
  openedFrom,
  tableFrom,
  withChange,
} from './school.ts';

const AWKWARD = [
  ...`=+-@'",;|#<>& \t\n\r\\?`,
  ...[
    'Name',
    'Total',
    'sep=;',
    '1. ',
    '007',
    '3/4',
    'TRUE',
    '```',
    '_x0041_',
    '&amp;',
    '\ufffd',
    'ő',
    '""',
  ],
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 3 })))
  .map((parts) => parts.join(''));
const cell = fc.record({
  skill: fc.constantFrom(...SKILLS),
  mark: fc.constantFrom(...MARKS, undefined),
  day: fc.constantFrom('2025-12-31', '2026-03-04'),
  level: fc.constantFrom(1, 2, 3, undefined),
  note: text.map(cleanNote),
});
const pupils = fc.array(
  fc.record({
    name: text.map(cleanName).filter(Boolean),
    cells: fc.uniqueArray(cell, { selector: ({ skill }) => skill, maxLength: 3 }),
  }),
  { minLength: 1, maxLength: 5 },
);

const logOf = (listed) => withChange(classOf([]).slice(0, 1), enrol(listed, [], newId).facts);
const asSeen = (log) =>
  tableFrom(log).map(({ pupil, cells }) => [
    pupil.name,
    cells.map(({ shown, note }) => [shown?.mark, shown?.day, shown?.level, note]),
  ]);
const bytesIn = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

describe.each(LANGUAGES)('in %s', (language) => {
  const t = translatorFor(language);

  test.each([
    ['CSV', exportCsv, 150],
    ['xlsx', exportXlsx, 30],
  ])('any names and notes come back from %s', async (_format, write, numRuns) => {
    await fc.assert(
      fc.asyncProperty(pupils, async (listed) => {
        const log = logOf(listed);
        const read = await previewIn(await bytesIn(await write(openedFrom(log), t, language)));
        expect(asSeen(logOf(read.pupils))).toEqual(asSeen(log));
        expect(enrol(read.pupils, tableFrom(log), newId).facts).toEqual([]);
      }),
      { numRuns },
    );
  });
});

test('any names and notes come back from a backup', async () => {
  await fc.assert(
    fc.property(pupils, (listed) => {
      const changes = logOf(listed);
      const backup = writeBackup({ savedAt: NOON, lacks: [], records: changes, pupils: [] });
      expect(readBackup(bytesOf(backup)).value.records).toEqual(changes);
    }),
  );
});

describe('what a spreadsheet sees', () => {
  const opened = openedFrom(classOf(['=1+1', '+1', '-1', '@A1', '007', 'Yaw;=2,=3']));

  test.each([
    ['en', 'Name,1. Counting,'],
    ['fr', 'Nom;1. Dénombrer;'],
    ['hu', 'Név;1. Számlálás;'],
  ])(
    'CSV in %s has a byte-order mark, its own delimiter and no formula',
    async (language, start) => {
      const csv = Buffer.from(await bytesIn(exportCsv(opened, translatorFor(language), language)));
      expect(csv.toString().startsWith(`\ufeff${start}`)).toBe(true);
      const { data } = Papa.parse(csv.toString().trim(), { delimiter: start.at(-1) });
      const names = data.slice(1).map(([name]) => name);
      expect(names).toEqual(["'=1+1", "'+1", "'-1", "'@A1", "'007", 'Yaw;=2,=3']);
    },
  );

  test('xlsx holds names as strings', async () => {
    const parts = unzipSync(await bytesIn(await exportXlsx(opened, translatorFor('en'))));
    const sheet = strFromU8(parts['xl/worksheets/sheet1.xml']);
    expect(sheet.match(/<c r="A\d"[^>]* t="s"/g)).toHaveLength(7);
    expect(sheet).not.toContain('<f');
  });
});

describe('the columns', () => {
  const RELEASED = [
    ['counting', '1. Counting'],
    ['one-to-one', '2. Counting one by one'],
    ['comparing', '3. Comparing'],
    ['counting-on', '4. Counting on'],
    ['one-more', '5. One more'],
    ['adding', '6. Adding'],
    ['tens-and-ones', '7. Tens and ones'],
    ['subtracting', '8. Subtracting'],
    ['equal-groups', '9. Equal groups'],
    ['remainders', '10. Remainders'],
    ['patterns', '11. Number patterns'],
    ['reasoning-with-data', '12. Reasoning with data'],
  ];
  const ADDED = [
    ['number-bonds', '13. Number bonds'],
    ['taking-away', '14. Taking away'],
    ['doubles-and-halves', '15. Doubles and halves'],
    ['odd-and-even', '16. Odd and even'],
    ['adding-to-20', '17. Adding to 20'],
    ['story-problems', '18. Story problems'],
    ['place-value', '19. Place value'],
    ['column-adding', '20. Adding in columns'],
    ['column-subtracting', '21. Subtracting in columns'],
    ['times-tables', '22. Times tables'],
    ['dividing', '23. Dividing'],
    ['fractions', '24. Fractions'],
  ];
  // Each skill has a mark, a day and a note that tell it from its neighbours.
  const markOf = (n) => ['not yet', 'with help', 'alone'][n % 3];
  const dayOf = (n) => `2026-02-${String(n + 1).padStart(2, '0')}`;
  const cells = [...RELEASED, ...ADDED].map(([skill], n) => ({
    skill,
    mark: MARKS[n % 3],
    day: dayOf(n),
    note: skill,
  }));
  const columnsOf = (block, first) => [
    ...block.map(([, heading], n) => [heading, markOf(first + n)]),
    ...block.map(([, heading], n) => [`${heading} (date)`, dayOf(first + n)]),
    ...block.map(([skill, heading]) => [`${heading} (note)`, skill]),
  ];
  const released = [['Name', 'Ama'], ...columnsOf(RELEASED, 0)];

  test('are the 37 of the first release, and then those of the new skills', async () => {
    const opened = openedFrom(logOf([{ name: 'Ama', cells }]));
    const csv = await exportCsv(opened, translatorFor('en'), 'en').text();
    const [headings, line] = Papa.parse(csv).data;
    expect(headings.slice(0, 73).map((heading, n) => [heading, line[n]])).toEqual([
      ...released,
      ...columnsOf(ADDED, 12),
    ]);
  });

  test('of an export from the first release come back in their own skills', async () => {
    const csv = Papa.unparse([0, 1].map((row) => released.map((column) => column[row])));
    expect((await previewIn(bytesOf(csv))).pupils).toMatchObject([{ cells: cells.slice(0, 12) }]);
  });
});

describe('an export that a spreadsheet has saved again', () => {
  const saved = (...rows) =>
    previewIn(bytesOf(['Name,1. Counting,1. Counting (date)', ...rows].join('\n')));
  const days = ({ pupils }) => pupils.map(({ cells }) => cells[0]?.day);

  test('has its dates read where the file shows their order', async () => {
    const both = ['2026-04-03', '2026-04-25'];
    expect(days(await saved('A,alone,03/04/2026', 'B,Alone,25/04/2026'))).toEqual(both);
    expect(days(await saved('A,alone,4/3/26', 'B,sans aide,4/25/26'))).toEqual(both);
    expect(days(await saved('A,alone,2026. 04. 03.', 'B,alone,2026.04.25'))).toEqual(both);
    expect(days(await saved('A,alone,3-Apr-26', 'B,alone,25 avril 2026'))).toEqual(both);
    expect(days(await saved('A,alone,2026. ápr. 3.', 'B,alone,46137'))).toEqual(both);
  });

  test('has a row of totals left out, but not a pupil whose name is such a word', async () => {
    const read = await saved('Ama,alone,', 'Page,,', 'Total,,1', 'Összesen,=DARAB2(B2:B3),');
    expect(read.pupils.map(({ name }) => name)).toEqual(['Ama', 'Page']);
    expect(read.doubts).toEqual([
      { about: 'left-out', examples: ['Total', 'Összesen'] },
      { about: 'odd-name', examples: ['Page'] },
    ]);
  });

  test('has unclear dates and marks named, and never guessed', async () => {
    const read = await saved('A,alone,03/04/2026', 'B,good,');
    expect(days(read)).toEqual([undefined, undefined]);
    expect(read.doubts).toEqual([
      { about: 'unknown-mark', examples: ['good'] },
      { about: 'unclear-date', examples: ['03/04/2026'] },
    ]);
  });

  test('adds new pupils and later marks, and leaves a later mark of the table alone', async () => {
    const marks = ['Ama', 'Kofi'].map((name) => marked(name, 'counting', 'helped'));
    const log = withChange(classOf(['Ama', 'Kofi']), marks);
    const read = await saved('Ama,not yet,2026-03-01', 'Kofi,alone,2026-03-20', 'Ama,,');
    const chosen = new Map([[read.pupils[0], 'Ama']]);
    const { facts } = enrol(read.pupils, tableFrom(log), newId, { chosen });
    const table = tableFrom(withChange(log, facts));
    expect(table.map(({ pupil, cells }) => [pupil.name, cells[0].shown?.mark])).toEqual([
      ['Ama', 'helped'],
      ['Kofi', 'alone'],
      ['Ama', undefined],
    ]);
  });
});
