import * as v from 'valibot';
import { expect, test } from 'vitest';
import { rowSchema } from '../../../../src/features/record/model/facts.ts';
import { classFrom } from '../../../../src/features/record/model/school-class.ts';
import CHANGES from '../../../fixtures/corrections-format-2.json';

test('a scanned hand-in of format 2 that was moved stays with its new pupil', () => {
  const log = CHANGES.map((row) => v.parse(rowSchema, row));
  expect(log).toEqual(CHANGES);
  expect(classFrom(log).pupils).toMatchObject([
    { name: 'Ama', handIns: [], marks: [{ seen: { profile: 'p1', order: 900 } }] },
    { name: 'Kofi', handIns: [{ scanned: true, answers: [{ slip: 'counts-houses' }] }] },
  ]);
});
