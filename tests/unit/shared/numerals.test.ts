import { expect, test } from 'vitest';
import { readCount } from '../../../src/shared/numerals.ts';

test.each(['25', '\t25\n', '025', '25.', '25. ', '\u200f25', '2\u200b5'])('%j is 25', (typed) => {
  expect(readCount(typed)).toEqual({ ok: true, value: 25 });
});

test('the digits of every script are read', () => {
  const written = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) => new Intl.NumberFormat('en', { numberingSystem, useGrouping: false }))
    .map((format) => format.format(1234567890))
    .filter((digits) => /^\p{Nd}+$/u.test(digits));
  expect(written.length).toBeGreaterThan(50);
  for (const digits of written) expect(readCount(digits).value).toBe(1234567890);
});

test.each([
  [' ', 'empty'],
  ['2 5', 'several-numbers'],
  ['2.5', 'not-whole'],
  ['-1', 'not-whole'],
  ['1/2', 'not-whole'],
  ['0x10', 'not-digits'],
  ['2³', 'not-digits'],
  ['④', 'not-digits'],
  ['five', 'not-digits'],
  ['9'.repeat(30), 'too-large'],
])('%j is unreadable: %s', (typed, reason) => {
  expect(readCount(typed)).toEqual({ ok: false, error: { reason } });
});
