import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/shared/lists.ts';
import { doubtsIn, namesIn, previewIn, read } from './lists.ts';

const TWO = ['Adwoa Asante', 'Yaw Darko'];
const MEGABYTE = 1024 * 1024;

const rawBytes = (text: string) => Buffer.from(text, 'latin1');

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
  ['a heading that is half known', 'Code*;Prénom officiel*;Nom*\nA1;Adwoa;Asante\nA2;Yaw;Darko'],
  ['an empty middle name', 'First name,Middle name,Family name\nAdwoa,,Asante\nYaw,,Darko'],
  ['one heading over both halves', 'No,Name,,Age\n1,Adwoa,Asante,6\n2,Yaw,Darko,7'],
  ['headings in two rows', 'No,Pupil,,Age\n,Forename,Surname,\n1,Adwoa,Asante,6\n2,Yaw,Darko,7'],
  ['a title that says "Pupils"', 'Year,2,Room,5,Pupils,2\nName,Age\nAdwoa Asante,6\nYaw Darko,7'],
  ['a title and no headings', 'Hilltop Primary,,\nAdwoa,Asante,6\nYaw,Darko,7'],
  ['short headings', 'Given,Last,Village\nAdwoa,Asante,Aburi\nYaw,Darko,Tafo'],
  ['the heading "Child"', 'Child,Age\nAdwoa Asante,6\nYaw Darko,7'],
  [
    'parents first',
    'Guardian,,Learner\nName,Phone,Name\nEfua Sam,1,Adwoa Asante\nKojo Ofori,2,Yaw Darko',
  ],
  ['staff', 'Name,Role\nEfua Sam,aide\nAdwoa Asante,Pupil\nKojo Ofori,head\nYaw Darko,Pupil'],
  [
    'a gradebook’s own rows',
    'Student,ID,Quiz\nPoints possible,,9\nAdwoa Asante,1,8\nYaw Darko,2,7\nTest Student,3,',
  ],
  ['girls beside boys', 'No,Girls,No,Boys\n1,Adwoa Asante,1,Yaw Darko'],
  ['halves side by side', 'Forename,Surname,Forename,Surname\nAdwoa,Asante,Yaw,Darko'],
  ['a class in every row', 'No,Name,Class\n1,Adwoa Asante,Class 2\n2,Yaw Darko,Class 2'],
  ['subheadings', 'Name,Age\nGirls\nAdwoa Asante,6\nBoys\nYaw Darko,7'],
  ['commas at the ends of lines', 'Adwoa Asante,\nYaw Darko'],
  [
    'empty rows to the end of a sheet',
    `Name,Age\nAdwoa Asante,6\nYaw Darko,7${'\n,'.repeat(65_000)}`,
  ],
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
  ['Ada,Child\nYaw,Darko\nSam,Last', ['Ada Child', 'Yaw Darko', 'Sam Last']],
  ['Ada\nYaw\nChild\nEfua', ['Ada', 'Yaw', 'Child', 'Efua']],
  ['Neve\nMark\nMere\nChristian', ['Neve', 'Mark', 'Mere', 'Christian']],
  [
    'Ada Ofori, Yaw Darko, Efua Sam\nKojo Nti, Ama Addo',
    ['Ada Ofori', 'Yaw Darko', 'Efua Sam', 'Kojo Nti', 'Ama Addo'],
  ],
  ['Boys,Girls\nYaw,Ada\nKojo,Efua\nTotal 2,Ama', ['Yaw', 'Kojo', 'Ada', 'Efua', 'Ama']],
  ['Nom;Nom d’usage;Prénom\nBA;BA-ROY;Awa\nSY;;Léo', ['BA Awa', 'SY Léo']],
  ['Name,Parent’s job\nYaw,Student\nAda,Teacher\nEfua,Nurse', ['Yaw', 'Ada', 'Efua']],
  ['李明\nمريم', ['李明', 'مريم']],
])('%j keeps its names as they are', async (text, names) => {
  expect(await namesIn(text)).toEqual(names);
});

describe('encodings', () => {
  const wide = Buffer.from('Name\tAge\nƆsɛe Kwame\t7', 'utf16le');

  test.each([
    ['windows-1252', 'fr', rawBytes('H\xe9l\xe8ne N\x92Diaye'), 'Hélène N’Diaye'],
    ['macintosh', 'fr', rawBytes('H\x8el\x8fne No\x91l'), 'Hélène Noël'],
    ['windows-1250', 'hu', rawBytes('Sz\xfbr Benk\xf5'), 'Szűr Benkő'],
    ['utf-16be', 'en', Buffer.from(wide).swap16(), 'Ɔsɛe Kwame'],
  ])('%s is offered, and read once it is chosen', async (encoding, language, bytes, name) => {
    const { reason, spellings } = (await read(bytes, language)).error;
    expect(reason).toBe('encoding');
    expect(spellings).toContainEqual({ encoding, names: [name] });
    expect(await namesIn(bytes, language, encoding)).toEqual([name]);
  });

  test('a byte-order mark settles it', async () => {
    expect(await namesIn(Buffer.concat([rawBytes('\xff\xfe'), wide]))).toEqual(['Ɔsɛe Kwame']);
  });

  test('the names to compare are those that the encodings spell differently', async () => {
    const list = rawBytes('N\xe9v\nAnna\n\xc9va\nB\xe9la\nZo\xe9\nBenk\xf5');
    expect((await read(list, 'hu')).error.spellings.map(({ names }) => names[0])).toEqual([
      'Benkő',
      'Benkõ',
      '…va',
    ]);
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
  ['Hilltop\nName\nYaw', 'left-out', 'Hilltop'],
  ['Yaw,absent\nEfua,7\nAda,8', 'left-out', 'Yaw'],
  ['Name,Role\nYaw,pupil\nEfua,teacher', 'left-out', 'Efua'],
  ['Mrs Sam\nYaw', 'odd-name', 'Mrs Sam'],
  ['No,Name\n1,Yaw\n2,Ada\n,Signed by the head', 'odd-name', 'Signed by the head'],
  ['Yaw Darko, Ada Ofori\nSam, Efua', 'odd-name', 'Yaw Darko, Ada Ofori'],
  ['Name,Apellido\nYaw,Darko\nAda,Ofori', 'unread-column', 'Apellido'],
  ['Name,Name\nYaw,Ada', 'side-by-side', 'Name'],
])('%j raises the doubt %s', async (text, about, example) => {
  expect(await doubtsIn(text)).toContainEqual({ about, examples: [example] });
});

test('a usual register raises no doubt', async () => {
  const register = [
    'No,Name,First name,Sex,Town,Class,Email',
    '1,Adwoa Asante,Adwoa,Female,Aburi,Blue,aa@example.org',
    '2,Yaw Darko,Yaw,Male,Tafo,Blue,yd@example.org',
  ];
  expect((await read(register.join('\n'))).value).toEqual({ names: TWO, doubts: [] });
});

describe('the teacher overrules', () => {
  const LIST = 'Hilltop,\nName,Called\nAdwoa Asante,Addy\nTotal,Tot\nYaw Darko,Yao';

  test.each([
    ['the columns', { nameColumns: [1] }, ['Addy', 'Tot', 'Yao']],
    ['the first row', { firstRow: 4 }, ['Yaw Darko']],
    ['our view of that row', { firstRow: 3 }, ['Total', 'Yaw Darko']],
    ['any tick', { ticks: { '1.0': true, '3.0': false } }, ['Hilltop', 'Yaw Darko']],
    ['joining', { nameColumns: [0, 1], sideBySide: true, firstRow: 4 }, ['Yaw Darko', 'Yao']],
  ])('%s', async (_what, choices, names) => {
    expect((await previewIn(LIST, choices)).pupils.map(({ name }) => name)).toEqual(names);
  });

  test('a name in the wrong column is reported, and can be ticked', async () => {
    const list = 'No,Name\n1,Yaw\nAda\n3,';
    expect(await doubtsIn(list)).toEqual([{ about: 'no-name', examples: ['3'] }]);
    const { pupils } = await previewIn(list, { ticks: { '3.0': true } });
    expect(pupils.map(({ name }) => name)).toEqual(['Yaw', 'Ada']);
  });

  test('and a doubt goes once it is settled', async () => {
    const { doubts } = await previewIn('Yaw\nTotal', { ticks: { '2.0': true } });
    expect(doubts).toEqual([]);
  });
});

test('a name of 100,000 letters is cut, with a doubt', async () => {
  const { names, doubts } = (await read(`Yaw\n${'a'.repeat(100_000)}`)).value;
  expect(names).toEqual(['Yaw', 'a'.repeat(100)]);
  expect(doubts.map(({ about }) => about)).toContain('long-name');
});

const pupils = (count) =>
  range(1, count)
    .map(() => 'Yaw Darko\n')
    .join('');

test('row 9,999 is read', async () => {
  expect(await namesIn(`Yaw${'\n'.repeat(9998)}Ada\n`)).toEqual(['Yaw', 'Ada']);
});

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
  ['too-many-rows', () => `Yaw\n${'12345\n'.repeat(250_000)}Ada`],
  ['too-many-rows', () => `Yaw${'\n'.repeat(9999)}Ada`],
  ['too-many-rows', () => 'Yaw,'.repeat(703)],
  ['too-many-pupils', () => pupils(2001)],
  ['too-large', () => new Uint8Array(2 * MEGABYTE + 1)],
  ['too-large-unpacked', () => zipSync({ 'xl/workbook.xml': new Uint8Array(20 * MEGABYTE + 1) })],
])('a file is refused as %s', async (reason, file) => {
  expect((await read(file())).error.reason).toBe(reason);
});
