import { type House, letterOf } from '../../../../rules/index.ts';
import { sum } from '../../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../../shared/messages/phrase.ts';

/**
 * Something that a plan says and the rules work out.
 * A string holds only numerals, signs and house letters, so it suits every language.
 */
export type Working = string | Phrase;

/** A working that doesn't hold, such as the chain of a move that captures nothing, is undefined. */
export type Workings = Readonly<Record<string, Working | undefined>>;

export const list = (items: readonly (string | number)[]): string => items.join(', ');

export const letters = (houses: readonly House[]): string => list(houses.map(letterOf));

export const houseName = (house: House): Phrase =>
  phrase('plan-house', { letter: letterOf(house) });

export const seedCount = (seeds: number): Phrase => phrase('plan-seeds', { seeds });

export const addition = (terms: readonly number[]): string =>
  `${terms.join(' + ')} = ${sum(terms)}`;

export const subtraction = (one: number, other: number): string =>
  `${Math.max(one, other)} − ${Math.min(one, other)} = ${Math.abs(one - other)}`;

/** The item with the highest score, unless two share it. */
export function onlyBest<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const top = Math.max(...items.map(score));
  const [best, ...others] = items.filter((item) => score(item) === top);
  return others.length === 0 ? best : undefined;
}

const HIDDEN_TERM = 2;

/** Numbers that go up in equal steps: in full, and with one left out as a question. */
export function seriesWorkings(terms: readonly number[]): Workings {
  const [first, second, missing] = terms;
  if (first === undefined || second === undefined || missing === undefined) return {};
  return {
    series: list(terms),
    gapped: list(terms.map((term, index) => (index === HIDDEN_TERM ? '__' : term))),
    missing: String(missing),
    step: String(second - first),
  };
}
