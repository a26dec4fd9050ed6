import type { Level } from '../skills.ts';
import { digitAt, sideBySide, worthsFor } from './digits.ts';

/** A sum or a subtraction that is set out in columns. */
export interface ColumnSum {
  readonly upper: number;
  readonly sign: '+' | '−';
  readonly lower: number;
}

export interface Column {
  readonly worth: number;
  /** The digits of the two numbers. */
  readonly upper: number;
  readonly lower: number;
  /** 1 if the column on its right made it a new seed, or had one of its seeds unpacked. */
  readonly before: number;
  /** 1 if it does that in its turn to the column on its left. */
  readonly after: number;
  /** The digit of the answer. */
  readonly digit: number;
}

export const answerTo = ({ upper, sign, lower }: ColumnSum): number =>
  sign === '+' ? upper + lower : upper - lower;

export const inLine = ({ upper, sign, lower }: ColumnSum): string => `${upper} ${sign} ${lower}`;

/** As they are worked, from the ones. */
export function columnsOf(sum: ColumnSum): Column[] {
  const { upper, lower } = sum;
  const answer = answerTo(sum);
  const exchangeInto = (worth: number): number =>
    Math.abs(Math.floor(answerTo({ ...sum, upper: upper % worth, lower: lower % worth }) / worth));
  return worthsFor(Math.max(upper, answer))
    .reverse()
    .map((worth) => ({
      worth,
      upper: digitAt(upper, worth),
      lower: digitAt(lower, worth),
      before: exchangeInto(worth),
      after: exchangeInto(10 * worth),
      digit: digitAt(answer, worth),
    }));
}

export const exchangesIn = (sum: ColumnSum): number =>
  columnsOf(sum).filter(({ after }) => after).length;

/** Hundreds make level 3, and an exchange level 2. */
export function levelOfSum(sum: ColumnSum): Level {
  if (columnsOf(sum).length > 2) return 3;
  return exchangesIn(sum) > 0 ? 2 : 1;
}

/** The answer of a pupil who works each column by itself, and writes what `digitOf` gives. */
export const eachAlone = (sum: ColumnSum, digitOf: (column: Column) => number): number =>
  sideBySide(columnsOf(sum).map(digitOf).reverse());

/** The answers that leave an exchange out of the next column, with the column that made it. */
export function forgetting(sum: ColumnSum): [answer: number, at: number][] {
  const way = sum.sign === '+' ? 1 : -1;
  const ones = columnsOf(sum).flatMap(({ worth, after }, at): [number, number][] =>
    after ? [[answerTo(sum) - way * 10 * worth, at]] : [],
  );
  const all = eachAlone(sum, ({ upper, lower }) => (10 + upper + way * lower) % 10);
  return ones.length > 1 && ones.every(([answer]) => answer !== all) ? [...ones, [all, 0]] : ones;
}
