import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal';
import { openFile } from '../../../../src/features/record/model/class-list/open-file.ts';
import { previewOf } from '../../../../src/features/record/model/class-list/preview.ts';
import { namesIn, opened, previewIn, read } from './lists.ts';

const TWO = ['Adwoa Asante', 'Yaw Darko'];
const REGISTER = [['Hilltop'], [], ['No', 'Name'], [1, TWO[0]], [2, TWO[1]]];
const [BOOK, LINKS] = ['xl/workbook.xml', 'xl/_rels/workbook.xml.rels'];
const SHEET = 'xl/worksheets/sheet1.xml';

async function workbook(...sheets) {
  const named = sheets.map((data, index) => ({ data, sheet: `Sheet ${index + 1}` }));
  return new Uint8Array(await (await writeXlsxFile(named).toBlob()).arrayBuffer());
}

function edited(bytes, part, from, to) {
  const parts = unzipSync(bytes);
  const xml = strFromU8(parts[part]);
  expect(xml).toContain(from);
  return zipSync({ ...parts, [part]: strToU8(xml.replace(from, to)) });
}

const withLastRow = (bytes, cell) =>
  edited(bytes, SHEET, '</sheetData>', `<row r="1048576">${cell}</row></sheetData>`);

const namesOf = ({ pupils }) => pupils.map(({ name }) => name);

test('the sheet with names is found behind a cover', async () => {
  expect((await read(await workbook([['Register 2026']], REGISTER))).value).toEqual({
    names: TWO,
    doubts: [{ about: 'sheets', examples: ['Sheet 2'] }],
  });
});

test('a hidden sheet is read only if it is chosen', async () => {
  const both = await workbook([['Name'], ['Efua Sam']], REGISTER);
  const file = await opened(edited(both, BOOK, 'name="Sheet 1"', '$& state="hidden"'));
  expect(namesOf(previewOf(file))).toEqual(TWO);
  expect(namesOf(previewOf(file, { sheet: file.sheets[0] }))).toEqual(['Efua Sam']);
});

// Excel writes the first, and LibreOffice the second.
test.each(['1', 'true'])('a row with hidden="%s" is left out until ticked', async (value) => {
  const bytes = edited(await workbook(REGISTER), SHEET, '<row r="5"', `$& hidden="${value}"`);
  expect((await read(bytes)).value).toEqual({
    names: [TWO[0]],
    doubts: [{ about: 'hidden', examples: [TWO[1]] }],
  });
  expect(namesOf(await previewIn(bytes, { ticks: { '5.0': true } }))).toEqual(TWO);
});

test('a hidden column of names is left unread, with a doubt', async () => {
  const plain = await workbook([
    ['Pupil', 'Name'],
    ['Efua Sam', TWO[0]],
    ['Kojo Nti', TWO[1]],
  ]);
  const columns = '<cols><col min="1" max="1" hidden="1"/></cols>$&';
  expect((await read(edited(plain, SHEET, '<sheetData>', columns))).value).toEqual({
    names: TWO,
    doubts: [{ about: 'unread-column', examples: ['Pupil'] }],
  });
});

test('a merged surname is each child’s, and a merged pupil counts once', async () => {
  const tall = (value) => ({ value, rowSpan: 2 });
  const bytes = await workbook([
    [{ value: 'Name of pupil', columnSpan: 2 }, null, tall('Phone')],
    ['Surname', 'Forename', null],
    [tall('Darko'), 'Panyin', 1],
    [null, 'Kakra', 2],
    [tall('Sam'), tall('Efua'), 3],
    [null, null, 4],
  ]);
  expect(await namesIn(bytes)).toEqual(['Darko Panyin', 'Darko Kakra', 'Sam Efua']);
});

test('a chart on a sheet of its own is passed over, but a lost sheet is damage', async () => {
  const both = await workbook([['Chart']], REGISTER);
  const rest = unzipSync(both, { filter: ({ name }) => name !== SHEET });
  expect((await read(zipSync(rest))).error.reason).toBe('damaged');

  const chart = zipSync({ ...rest, 'xl/chartsheets/sheet1.xml': strToU8('<chartsheet/>') });
  const link = (kind) => `/${kind}" Target="${kind}s/sheet1.xml"`;
  const bytes = edited(chart, LINKS, link('worksheet'), link('chartsheet'));
  expect((await read(bytes)).value).toEqual({ names: TWO, doubts: [] });
});

test('formatting in the far corner costs nothing, and a value there is owned up to', async () => {
  const register = await workbook(REGISTER);
  const formatted = await read(withLastRow(register, '<c r="XFD1048576" s="0"/>'));
  expect(formatted.value).toEqual({ names: TWO, doubts: [] });
  const value = '<c r="D1048576"><v>1</v></c>';
  expect((await read(withLastRow(register, value))).value).toMatchObject({
    names: TWO,
    doubts: [{ about: 'far-cells' }],
  });
  const alone = withLastRow(await workbook([[null]]), value);
  expect((await read(alone)).error.reason).toBe('too-many-rows');
});

test('half a workbook is damaged', async () => {
  expect((await read((await workbook(REGISTER)).slice(0, 900))).error.reason).toBe('damaged');
});

test('a sound workbook is not blamed when its reader can’t be fetched', async () => {
  const file = await openFile(await workbook(REGISTER), async () => undefined, 'en');
  expect(file.error.reason).toBe('no-reader');
});
