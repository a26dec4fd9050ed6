import { type MarkedAnswer, RESULTS } from '../../../exercises/model/marked-answer.ts';
import type { Skill } from '../../../exercises/model/skills.ts';
import { SLIPS } from '../../../exercises/model/slips.ts';
import { itemAt, range, sum } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { between, seededRandom } from '../../../shared/random.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';
import { type Assignment, questionSkills, seedOf } from './assignment.ts';

/** No two look alike. Their number is prime, which the check symbols rely on. */
const SYMBOLS = [...'2346789ACDEFHJKMNPRTWXY'];
const BASE = SYMBOLS.length;
const MISREADINGS: Readonly<Record<string, string>> = { B: '8', G: '6', Z: '2' };
const CHECK_SYMBOLS = 4;
/** Room for slips yet to be named, so that adding one changes no code. */
const SLIP_PLACES = 63;

const toDigits = (value: number, base: number, length: number): number[] =>
  range(0, length - 1).map((place) => Math.floor(value / base ** place) % base);

const fromDigits = (digits: readonly number[], base: number): number =>
  sum(digits.map((digit, place) => digit * base ** place));

function dataLength(questions: number): number {
  const values = RESULTS.length ** questions * (1 + questions * SLIP_PLACES);
  return Math.ceil(Math.log(values) / Math.log(BASE));
}

/** The rows of a Cauchy matrix, so that any four wrong symbols or fewer are always noticed. */
function checksOf(data: readonly number[]): number[] {
  const inverse = (value: number): number =>
    range(0, BASE - 1).findIndex((other) => (value * other) % BASE === 1);
  return range(1, CHECK_SYMBOLS).map(
    (row) => sum(data.map((digit, place) => digit * inverse(row + place))) % BASE,
  );
}

/** Shifts each symbol by an amount of the assignment's own, so a code fits no other. */
function shift(digits: readonly number[], assignment: Assignment, direction: 1 | -1): number[] {
  const random = seededRandom(`hand-in ${seedOf(assignment)}`);
  return digits.map((digit) => (digit + BASE + direction * between(random, 0, BASE - 1)) % BASE);
}

/** There is room for one slip: the commonest, at the first question where it showed. */
function packSlip(answers: readonly MarkedAnswer[]): number {
  const times = answers.map(({ slip }) => answers.filter((a) => slip && a.slip === slip).length);
  const question = times.indexOf(Math.max(...times));
  const slip = answers[question]?.slip;
  return slip ? 1 + question * SLIP_PLACES + SLIPS.indexOf(slip) : 0;
}

function unpackAnswers(value: number, skills: readonly Skill[]): MarkedAnswer[] {
  const results = toDigits(value, RESULTS.length, skills.length);
  const packedSlip = Math.floor(value / RESULTS.length ** skills.length) - 1;
  const slip = SLIPS[packedSlip % SLIP_PLACES];
  return skills.map((skill, question) => ({
    skill,
    result: itemAt(RESULTS, itemAt(results, question)),
    ...(slip && question === Math.floor(packedSlip / SLIP_PLACES) && { slip }),
  }));
}

function packAnswers(answers: readonly MarkedAnswer[]): number {
  const results = answers.map(({ result }) => RESULTS.indexOf(result));
  return fromDigits([...results, packSlip(answers)], RESULTS.length);
}

/** Whether two sets of answers to one assignment differ only in what a code leaves out. */
export const haveSameCode = (
  one: readonly MarkedAnswer[],
  other: readonly MarkedAnswer[],
): boolean => packAnswers(one) === packAnswers(other);

export function writeCode(assignment: Assignment, answers: readonly MarkedAnswer[]): string {
  const data = toDigits(packAnswers(answers), BASE, dataLength(answers.length));
  return shift([...data, ...checksOf(data)], assignment, 1)
    .map((digit) => SYMBOLS[digit])
    .join('');
}

export const codeLength = (questions: number): number => dataLength(questions) + CHECK_SYMBOLS;

/** In threes or fours, which a child can copy or read out. */
export const spacedCode = (code: string): string =>
  code.replace(code.length % 3 === 0 ? /.{3}(?=.)/g : /.{4}(?=.)/g, '$& ');

export function readCode(assignment: Assignment, typed: string): Result<MarkedAnswer[], Phrase> {
  const bare = typed.normalize('NFKC').replace(/[\s\p{P}\p{Cf}]/gu, '');
  const symbols = [...bare.toUpperCase()].map((symbol) => MISREADINGS[symbol] ?? symbol);
  const stranger = symbols.find((symbol) => !SYMBOLS.includes(symbol));
  if (stranger) return fail(phrase('code-has-stranger', { symbol: stranger }));

  const wanted = codeLength(assignment.questions);
  if (symbols.length !== wanted) {
    return fail(phrase('code-wrong-length', { wanted, typed: symbols.length }));
  }

  const shifted = symbols.map((symbol) => SYMBOLS.indexOf(symbol));
  const digits = shift(shifted, assignment, -1);
  const data = digits.slice(0, -CHECK_SYMBOLS);
  if (checksOf(data).join() !== digits.slice(-CHECK_SYMBOLS).join()) {
    return fail(phrase('code-does-not-fit'));
  }
  return succeed(unpackAnswers(fromDigits(data, BASE), questionSkills(assignment)));
}
