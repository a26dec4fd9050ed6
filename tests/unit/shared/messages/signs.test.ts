import { expect, it } from 'vitest';
import { withUnbrokenSums } from '../../../../src/shared/messages/signs.ts';

it.each(['2 + 3 = 5', '14 = 1 × 11 + 3', '12 ÷ 4 > 3 − 1', '3 · 2 < 7'])(
  'keeps %s on one line, and lets the words round it break',
  (sum) => {
    expect(withUnbrokenSums(`So ${sum} now.`)).toBe(`So ${sum.replaceAll(' ', '\u00a0')} now.`);
  },
);
