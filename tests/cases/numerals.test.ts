import { expect, test } from 'vitest';
import { readCount } from '../../src/shared/numerals.ts';
import { describeCases, readJson } from './cases.ts';

describeCases('typed counts', () => {
  test('mean what the reference says', () => {
    for (const { typed, means } of readJson('typed-counts.json')) {
      expect(readCount(typed).value ?? null, typed).toBe(means);
    }
  });
});
