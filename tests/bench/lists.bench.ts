// Awkward class lists, opened in the built site in Chromium: from the choice of the file to just
// after the frame that shows its preview or its refusal.
import { chromium, type Page } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/universal';
import { findChromium } from '../../scripts/find-program.ts';
import { range } from '../../src/shared/lists.ts';
import { fileUrl } from '../e2e/fixtures.ts';

const SLOWDOWNS = [1, 4];
const OPENINGS = 3;
const ANSWER = 'oware-list-import :is(.listed-names, .spelling, [role=alert]:not([hidden]))';

async function workbook(rows: unknown[][], lastRow = ''): Promise<Uint8Array> {
  const blob = await writeXlsxFile(rows).toBlob();
  const parts = unzipSync(new Uint8Array(await blob.arrayBuffer()));
  const sheet = 'xl/worksheets/sheet1.xml';
  const xml = strFromU8(parts[sheet]).replace('</sheetData>', `${lastRow}$&`);
  return zipSync({ ...parts, [sheet]: strToU8(xml) });
}

const register = (pupils: number, marks: number) => [
  ['Name', ...range(1, marks).map((week) => `Week ${week}`)],
  ...range(1, pupils).map((pupil) => [`Pupil ${pupil}`, ...range(1, marks)]),
];

const files = async () => ({
  'a workbook of 60 pupils': await workbook(register(60, 10)),
  'a workbook of 2,000 pupils by 37 columns': await workbook(register(2000, 36)),
  'two names among 250,000 lines of numbers': `Yaw\n${'1234567\n'.repeat(250_000)}Ada`,
  'two names among 9,997 lines of numbers': `Yaw\n${'1234567\n'.repeat(9997)}Ada`,
  'a name of 100,000 letters': `Yaw\n${'a'.repeat(100_000)}`,
  'a workbook with a value in D1048576': await workbook(
    register(2, 0),
    '<row r="1048576"><c r="D1048576"><v>1</v></c></row>',
  ),
});

function watch(answer: string): void {
  window.answered = new Promise((resolve) => {
    const look = (start: number) => {
      if (document.querySelector(answer)) setTimeout(() => resolve(performance.now() - start));
      else requestAnimationFrame(() => look(start));
    };
    addEventListener('change', ({ timeStamp }) => look(timeStamp), true);
  });
}

async function timeOpening(page: Page, buffer: Buffer): Promise<number> {
  const times = [];
  for (let run = 0; run < OPENINGS; run++) {
    await page.reload();
    await page.evaluate(watch, ANSWER);
    await page.getByLabel('Open a file').setInputFiles({ name: 'list', mimeType: '', buffer });
    times.push(await page.evaluate(() => window.answered));
  }
  return Math.round(times.toSorted((a, b) => a - b)[OPENINGS >> 1]);
}

export default async function (): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const session = await page.context().newCDPSession(page);
  await page.goto(fileUrl('en/record.html'));
  const rows = {};
  for (const [name, contents] of Object.entries(await files())) {
    rows[name] = {};
    for (const rate of SLOWDOWNS) {
      await session.send('Emulation.setCPUThrottlingRate', { rate });
      rows[name][`ms, slowed ${rate}x`] = await timeOpening(page, Buffer.from(contents));
    }
    rows[name].result = (await page.locator('.listed-names').count()) ? 'read' : 'refused';
  }
  console.table(rows);
  await browser.close();
}
