import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoves, formatPosition, parsePosition } from '../../../src/rules/index.ts';
import { anyPosition } from '../positions.ts';

test('any position survives being written and read', async () => {
  await fc.assert(
    fc.property(anyPosition, (position) => {
      expect(parsePosition(` ${formatPosition(position)}\r\n`).value).toEqual(position);
    }),
  );
});

test.each([
  ['4-4-4', { reason: 'field-count', found: 3 }],
  ['4-x-4-4-4-4-4-4-4-4-4-4-0-0-S', { reason: 'not-a-count', field: 2, found: 'x' }],
  ['4-4-4-4-4-4-4-4-4-4-4-4-0--S', { reason: 'not-a-count', field: 14, found: '' }],
  ['4-4-4-4-4-4-4-4-4-4-4-4-0-0-W', { reason: 'not-a-side', found: 'W' }],
  ['0-0-0-0-0-0-0-0-0-0-0-0-0-0-S', { reason: 'no-seeds' }],
  ['4-4-4-4-4-4-4-4-4-4-4-4-1-0-S', { reason: 'too-many-seeds', found: 49 }],
])('%s is refused with its reason', (line, error) => {
  expect(parsePosition(line)).toEqual({ ok: false, error });
});

test('moves are written as letters', () => {
  expect(formatMoves([5, 11, 1, 10])).toBe('FfBe');
});
