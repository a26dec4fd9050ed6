import { type House, letterOf } from '../../../../rules/index.ts';
import { sum } from '../../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../../shared/messages/phrase.ts';

/** A string holds only numerals, signs and house letters, so it suits every language. */
export type Fact = string | Phrase;

/** A fact that doesn't hold, such as the chain of a move that captures nothing, is undefined. */
export type Facts = Readonly<Record<string, Fact | undefined>>;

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
export function seriesFacts(terms: readonly number[]): Facts {
  const [first, second, missing] = terms;
  if (first === undefined || second === undefined || missing === undefined) return {};
  return {
    series: list(terms),
    gapped: list(terms.map((term, index) => (index === HIDDEN_TERM ? '__' : term))),
    missing: String(missing),
    step: String(second - first),
  };
}
