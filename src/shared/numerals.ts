import { fail, type Result, succeed } from './result.ts';

export interface Unreadable {
  readonly reason: 'empty' | 'several-numbers' | 'not-whole' | 'too-large' | 'not-digits';
}

const DIGIT = /\p{Nd}/u;
// Keyboards for right-to-left scripts, and pasted text, bring marks that nobody can see.
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;
// Phones add a full stop after a double space.
const COUNT = /^(\p{Nd}+)\s*[.。．।۔]?$/u;

/** Unicode keeps each script's digits in a run from 0 to 9, and some runs touch. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

function whyUnreadable(text: string): Unreadable['reason'] {
  if (text === '') return 'empty';
  if (/^\p{Nd}+(\s+\p{Nd}+)+$/u.test(text)) return 'several-numbers';
  return /^[-−]\p{Nd}+$|^\p{Nd}*[.,/٫]\p{Nd}+$/u.test(text) ? 'not-whole' : 'not-digits';
}

/** Reads a whole number that a pupil typed, in the digits of any script. */
export function readCount(typed: string): Result<number, Unreadable> {
  const text = typed.replace(INVISIBLE, '').trim();
  const digits = COUNT.exec(text)?.[1];
  if (digits === undefined) return fail({ reason: whyUnreadable(text) });
  const count = Array.from(digits).reduce((total, digit) => total * 10 + valueOf(digit), 0);
  return Number.isSafeInteger(count) ? succeed(count) : fail({ reason: 'too-large' });
}
