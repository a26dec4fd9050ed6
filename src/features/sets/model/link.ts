// A whole set in its link. docs/file-formats.md has the layout.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { LATEST_EDITION } from '../../../exercises/model/editions.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { pick, seededRandom } from '../../../shared/random.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';
import { cleanName } from '../../../shared/text.ts';
import { digitsOf, fromTwoDigits, type NextDigit, questionFrom, twoDigits } from './digits.ts';
import { isWithinLimits, type QuestionSet } from './question-set.ts';

/** A chat app leaves a closing dash out of a link, so the check uses only these. */
const PLAIN = [...'0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const SYMBOLS = [...PLAIN, '-', '_'];
/** The edition, and the length of the body. */
const HEAD = 3;
const CHECK = 5;

const spelt = (digits: readonly number[]): string =>
  digits.map((digit) => itemAt(SYMBOLS, digit)).join('');

function checkOf(text: string): string {
  const random = seededRandom(text);
  return range(1, CHECK)
    .map(() => pick(random, PLAIN))
    .join('');
}

/** A set's one spelling. */
export function writeSet({ edition, title, questions }: QuestionSet): string {
  const lines = [title, ...questions.map(({ words }) => words)].map(cleanName).join('\n').trimEnd();
  const body =
    spelt([questions.length, ...questions.flatMap(digitsOf)]) +
    toBase64url(new TextEncoder().encode(lines));
  const checked = spelt([edition, ...twoDigits(body.length)]) + body;
  return checked + checkOf(checked);
}

/** Takes each digit off the front of the symbols. */
const takerFrom =
  (symbols: string[]): NextDigit =>
  () =>
    SYMBOLS.indexOf(itemAt(symbols.splice(0, 1), 0));

function setIn(body: string, edition: number): QuestionSet {
  const symbols = [...body];
  const next = takerFrom(symbols);
  const bare = range(1, next()).map(() => questionFrom(next));
  const text = new TextDecoder().decode(fromBase64url(symbols.join('')));
  const [title = '', ...lines] = text.split('\n').map(cleanName);
  const questions = bare.map((question, index) => ({ ...question, words: lines[index] ?? '' }));
  return { edition, title, questions };
}

/** Passes over whatever follows the check, such as the full stop of a message. */
export function readSet(code: string): Result<QuestionSet, Phrase> {
  if (code.length < HEAD) return fail(phrase('set-cut'));
  const next = takerFrom([...code]);
  const edition = next();
  const end = HEAD + fromTwoDigits(next);
  if (code.length < end + CHECK) return fail(phrase('set-cut'));
  const altered = fail(phrase('set-altered'));
  if (code.slice(end, end + CHECK) !== checkOf(code.slice(0, end))) return altered;
  if (edition > LATEST_EDITION) return fail(phrase('set-newer'));
  try {
    const set = setIn(code.slice(HEAD, end), edition);
    return isWithinLimits(set) ? succeed(set) : altered;
  } catch {
    return altered;
  }
}

/** Names a set in a child's stored work, so it is permanent. The code itself would be in every attempt. */
export const keyOfSet = (set: QuestionSet): string => `set ${writeSet(set).slice(-CHECK)}`;

/** It follows the `#` of a link, which is never sent to the host. */
export const setAddress = (set: QuestionSet): string => `made=${writeSet(set)}`;

/** Undefined if a query or fragment names no set. */
export function setInAddress(address: string): Result<QuestionSet, Phrase> | undefined {
  const code = new URLSearchParams(address.replace(/^#/, '')).get('made');
  return code === null ? undefined : readSet(code);
}
