import type { Translate } from './phrase.ts';

/** Schools differ in how they write times and divided by: 3 × 4 is 3 · 4 in Hungary. */
export const withLocalSigns = (sentence: string, t: Translate): string =>
  sentence.replace(/[×÷]/g, (sign) => t(sign === '×' ? 'sign-times' : 'sign-divide'));

/** A sum is not split between two lines. */
export const withUnbrokenSums = (text: string): string =>
  text.replace(/ ([+−×·÷=<>]) /g, '\u00a0$1\u00a0');
