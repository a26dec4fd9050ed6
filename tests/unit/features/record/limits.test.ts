import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { enrol } from '../../../../src/features/record/model/enrol.ts';
import { exportXlsx } from '../../../../src/features/record/model/export.ts';
import { noting } from '../../../../src/features/record/model/marking.ts';
import { fitClassName } from '../../../../src/features/record/model/text.ts';
import { cleanName } from '../../../../src/shared/text.ts';
import { previewIn } from './lists.ts';
import { bytesOf, classOf, newId, openedFrom, withChange } from './school.ts';

const [NAME, NOTE] = ['N'.repeat(150), 'n'.repeat(40_000)];
const EXPORT = bytesOf(`Name,1. Counting,1. Counting (note)\n${NAME},,${NOTE}\n`);

/** As the first release, which had no limits, would have stored it. */
const OLD = openedFrom(
  withChange(classOf([NAME]), [{ type: 'note', pupil: NAME, skill: 'counting', text: NOTE }]),
);

test('every direction mark goes', () => {
  const marks = '\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069';
  expect(cleanName(`A${marks}ma`)).toBe('Ama');
});

test("the longest class name leaves room for the rest of a file's name", () => {
  const name = `oware-${fitClassName('𞤀'.repeat(300))}-2026-03-09-incomplete (10).json`;
  expect(bytesOf(name).length).toBeLessThanOrEqual(255);
});

test('imported text is cut, and the preview says whose', async () => {
  const { pupils, doubts } = await previewIn(EXPORT);
  expect([pupils[0].name.length, pupils[0].cells[0].note.length]).toEqual([100, 2000]);
  expect(doubts).toContainEqual({ about: 'long-name', examples: [NAME] });
  expect(doubts).toContainEqual({ about: 'long-note', examples: [NAME] });
});

test('a typed note is cut, unless it was longer already', () => {
  const [row] = OLD.table;
  expect(noting(row, 'adding', NOTE)[0].text).toHaveLength(2000);
  expect(noting(row, 'counting', NOTE.slice(1))[0].text).toHaveLength(NOTE.length - 1);
});

test('an export of longer text changes nothing in its own class', async () => {
  const { pupils } = await previewIn(EXPORT);
  expect(enrol(pupils, OLD.table, newId, { prefersFile: true }).facts).toEqual([]);
});

test('no cell of a workbook is too long for Excel', async () => {
  const workbook = await exportXlsx(OLD, String);
  const files = Object.values(unzipSync(new Uint8Array(await workbook.arrayBuffer())));
  expect(
    files
      .map((file) => strFromU8(file))
      .join()
      .match(/n{100,}…/)[0],
  ).toHaveLength(32_767);
});
