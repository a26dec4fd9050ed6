import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal';
import { previewClassList } from '../../../../src/features/record/model/class-list/preview.ts';
import { readClassList } from '../../../../src/features/record/model/class-list/preview.ts';
import { range } from '../../../../src/shared/lists.ts';
import { bytesOf } from './school.ts';

const TWO = ['Adwoa Asante', 'Yaw Darko'];
const MEGABYTE = 1024 * 1024;

const read = (file, language = 'en') =>
  readClassList(typeof file === 'string' ? bytesOf(file) : file, language);
const namesIn = async (file, language = 'en') => (await read(file, language)).value?.names;
const doubtsIn = async (file) => (await read(file)).value.doubts;
const rawBytes = (text: string) => Buffer.from(text, 'latin1');

async function workbook(...sheets) {
  const named = sheets.map((data, index) => ({ data, sheet: `Sheet ${index + 1}` }));
  return new Uint8Array(await (await writeXlsxFile(named).toBlob()).arrayBuffer());
}

test.each([
  ['plain lines', 'Adwoa Asante\nYaw Darko'],
  ['old Mac line ends', 'Adwoa Asante\rYaw Darko\r'],
  ['numbers and odd spaces', ' 1.\u00a0Adwoa   Asante\n\n2) Yaw\u200b Darko '],
  ['numbers from a word processor', '1.\tAdwoa Asante\n2.\tYaw Darko'],
  ['bullets', '• Adwoa Asante\n- Yaw Darko'],
  ['a title above numbered lines', 'Hilltop Primary\n1 Adwoa Asante\n2 Yaw Darko'],
  ['labels between the names', 'Class 3A\nGirls\nAdwoa Asante\nBoys\nYaw Darko\nTotal: 2'],
  ['a fence from a chat', '```\nAdwoa Asante\nYaw Darko\n```'],
  ['a mark and empty rows', '\ufeffNo,FULL NAME,Sex\r\n1,Adwoa Asante,F\r\n,,\r\n2,Yaw Darko,M'],
  [
    'titles',
    'Name of school,Hilltop,\nPupils,,\nID,Pupil’s name,Age\n7,Adwoa Asante,6\n8,Yaw Darko,7',
  ],
  ['a title with no delimiters', 'Term 1, 2026\n\nName;Fee\nAdwoa Asante;1,5\nYaw Darko;2,5'],
  ['two name columns', 'first_name\tAge\tLastName\nAdwoa\t6\tAsante\nYaw\t7\tDarko'],
  ['a full name beside its parts', 'Surname,Name\nAsante,Adwoa Asante\nDarko,Yaw Darko'],
  [
    'other people’s names',
    'Parent name,Student ID,Student\nEfua,S1,Adwoa Asante\nKojo,S2,Yaw Darko',
  ],
  ['a declared delimiter', 'sep=|\nSorszám|Tanuló neve\n1|Adwoa Asante\n2|Yaw Darko'],
  ['headings on each page', 'Nom;Âge\nAdwoa Asante;6\nNom;Âge\nYaw Darko;7'],
  ['lists side by side', 'No,Name,No,Name\n1,Adwoa Asante,2,Yaw Darko'],
  ['no headings', '1,Adwoa Asante,F,Accra\n2,Yaw Darko,M,Accra'],
  ['no headings, and half a name a column', 'Adwoa,Asante\nYaw,Darko'],
  ['headings in another language', 'Nr;Schüler\n1;Adwoa Asante\n2;Yaw Darko'],
  ['spaces before quotes', 'No, Name\n1, "Adwoa Asante"\n2, "Yaw Darko"'],
  ['a stray control character', 'Adwoa\u0000 Asante\nYaw Darko\u001a'],
])('a list with %s', async (_kind, text) => {
  expect(await namesIn(text)).toEqual(TWO);
});

test.each([
  ['Name,Age\n"Asante, Adwoa",6', ['Asante, Adwoa']],
  ['Nom\nASANTE, Adwoa\nDARKO,Yaw', ['ASANTE, Adwoa', 'DARKO,Yaw']],
  ['Asante, Adwoa\nDarko, Yaw', ['Asante, Adwoa', 'Darko, Yaw']],
  ['Adwoa, Yaw, Efua', ['Adwoa', 'Yaw', 'Efua']],
  ['Zoe\u0301 de la Page\n"Kiki" Darko', ['Zoé de la Page', '"Kiki" Darko']],
  ['Name\n@SUM(A1)\n-2+3\n<i>Yaw</i>', ['@SUM(A1)', '-2+3', '<i>Yaw</i>']],
  ['1,Pupil 1\n2,Pupil 2', ['Pupil 1', 'Pupil 2']],
  ['李明\nمريم', ['李明', 'مريم']],
])('%j keeps its names as they are', async (text, names) => {
  expect(await namesIn(text)).toEqual(names);
});

describe('encodings', () => {
  const unicode = Buffer.from('Name\tAge\nƆsɛe Kwame\t7', 'utf16le');
  test.each([
    ['Windows, French', 'fr', rawBytes('H\xe9l\xe8ne N\x92Diaye'), 'Hélène N’Diaye'],
    ['Mac, French', 'fr', rawBytes('H\x8el\x8fne No\x91l'), 'Hélène Noël'],
    ['Windows, Hungarian', 'hu', rawBytes('Sz\xfbr Benk\xf5'), 'Szűr Benkő'],
    ['UTF-16 with a mark', 'en', Buffer.concat([rawBytes('\xff\xfe'), unicode]), 'Ɔsɛe Kwame'],
    ['UTF-16 with none, high byte first', 'en', Buffer.from(unicode).swap16(), 'Ɔsɛe Kwame'],
  ])('%s', async (_kind, language, bytes, name) => {
    expect(await namesIn(bytes, language)).toEqual([name]);
  });

  test('a guess is owned up to, and can be overruled', async () => {
    const bytes = rawBytes('Benk\xf5');
    expect(await doubtsIn(bytes)).toEqual([{ about: 'encoding', examples: ['windows-1252'] }]);
    const { value } = await previewClassList(bytes, 'en', { encoding: 'windows-1250' });
    expect(value).toMatchObject({ pupils: [{ name: 'Benkő' }], doubts: [] });
  });
});

test.each([
  ['Yaw\nEfua\nYaw', 'same-name', 'Yaw'],
  ['Gerg?\nYaw', 'lost-letters', 'Gerg?'],
  ['ZoÃ©\nYaw', 'lost-letters', 'ZoÃ©'],
  ['Yaw\nTotal 1', 'left-out', 'Total 1'],
  ['No,Name,Age\n1,Yaw,6\n2,,7', 'no-name', '3'],
  ['Yaw\nroom 12', 'odd-name', 'room 12'],
  ['1,Yaw\n2,Efua', 'columns', 'Yaw'],
])('%j raises the doubt %s', async (text, about, example) => {
  expect(await doubtsIn(text)).toContainEqual({ about, examples: [example] });
});

test('the teacher may choose another column', async () => {
  const bytes = bytesOf('Name,Called\nAdwoa Asante,Addy');
  const { value } = await previewClassList(bytes, 'en', { nameColumns: [1] });
  expect(value.pupils).toMatchObject([{ name: 'Addy' }]);
});

describe('workbooks', () => {
  const register = [['Hilltop'], [], ['No', 'Name'], [1, TWO[0]], [2, TWO[1]]];

  test('the sheet with names is found behind a cover', async () => {
    expect((await read(await workbook([['Register 2026']], register))).value).toEqual({
      names: TWO,
      doubts: [{ about: 'sheets', examples: ['Sheet 2'] }],
    });
  });

  test('a formatted cell in the far corner costs nothing, and a filled one is refused', async () => {
    const parts = unzipSync(await workbook(register));
    const sheet = 'xl/worksheets/sheet1.xml';
    const withCorner = (cell) => {
      const row = `<row r="1048576">${cell}</row></sheetData>`;
      const xml = strFromU8(parts[sheet]).replace('</sheetData>', row);
      return zipSync({ ...parts, [sheet]: strToU8(xml) });
    };
    expect(await namesIn(withCorner('<c r="XFD1048576" s="0"/>'))).toEqual(TWO);
    const filled = await read(withCorner('<c r="XFD1048576"><v>1</v></c>'));
    expect(filled.error.reason).toBe('too-large-unpacked');
  });

  test('half a workbook is damaged', async () => {
    expect((await read((await workbook(register)).slice(0, 900))).error.reason).toBe('damaged');
  });
});

const pupils = (count) =>
  range(1, count)
    .map(() => 'Yaw Darko\n')
    .join('');

test('2,000 pupils are read', async () => {
  expect(await namesIn(pupils(2000))).toHaveLength(2000);
});

test.each([
  ['empty', () => ' \r\n'],
  ['empty', () => ',,\n,,'],
  ['no-names', () => 'No,Name\n'],
  ['no-names', () => '1,2\n3,4'],
  ['not-a-list', () => '%PDF-1.7\n1 0 obj'],
  ['not-a-list', () => rawBytes('\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00H')],
  ['not-a-list', () => zipSync({ 'word/document.xml': strToU8('<w/>') })],
  ['other-spreadsheet', () => rawBytes('\xd0\xcf\x11\xe0\xa1\xb1')],
  ['other-spreadsheet', () => zipSync({ 'content.xml': strToU8('<office/>') })],
  ['backup', () => '{"app":"oware-lessons"}'],
  ['open-quote', () => 'No,Name\n1,"Adwoa\n2,Yaw'],
  ['too-many-pupils', () => pupils(2001)],
  ['too-large', () => new Uint8Array(2 * MEGABYTE + 1)],
  ['too-large-unpacked', () => zipSync({ 'xl/workbook.xml': new Uint8Array(20 * MEGABYTE + 1) })],
])('a file is refused as %s', async (reason, file) => {
  expect((await read(file())).error.reason).toBe(reason);
});
