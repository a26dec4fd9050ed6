// A question as a few numbers below 64. Links hold these, so their order and meaning are permanent.
import { LEVELS, SKILLS } from '../../../exercises/model/skills.ts';
import { ALL_SEEDS, HOUSES, seedsInPlay } from '../../../rules/index.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { THEMES } from '../../puzzles/index.ts';
import { ASKS, type SetQuestion } from './question-set.ts';

const BASE = 64;

const ORIGINS = ['board', 'stock', 'drawn', 'numbers'] as const;
const ROW = HOUSES.length / 2;

/** Gives the next digit, and throws if there is none. */
export type NextDigit = () => number;

export const twoDigits = (number: number): number[] => [Math.floor(number / BASE), number % BASE];

export const fromTwoDigits = (next: NextDigit): number => next() * BASE + next();

function ownDigitsOf(question: SetQuestion): number[] {
  if (question.from === 'board') {
    const { houses, stores } = question.board;
    const asked = ASKS.indexOf(question.ask) * ROW + question.house;
    return [asked, ...houses, stores.south, stores.north];
  }
  if (question.from === 'stock') return [THEMES.indexOf(question.theme), question.number];
  const kind = [SKILLS.indexOf(question.skill), question.kind];
  return question.from === 'drawn'
    ? [...kind, ...twoDigits(question.seed)]
    : [...kind, question.numbers.length, ...question.numbers.flatMap(twoDigits)];
}

export const digitsOf = (question: SetQuestion): number[] => [
  ORIGINS.indexOf(question.from) * LEVELS.length + LEVELS.indexOf(question.level),
  ...ownDigitsOf(question),
];

/** Throws a `RangeError` on digits that no question has. */
export function questionFrom(next: NextDigit): SetQuestion {
  const first = next();
  const from = itemAt(ORIGINS, Math.floor(first / LEVELS.length));
  const common = { level: itemAt(LEVELS, first % LEVELS.length), words: '' };
  if (from === 'board') {
    const asked = next();
    const board = { houses: HOUSES.map(next), stores: { south: next(), north: next() } };
    if (seedsInPlay(board) > ALL_SEEDS) throw new RangeError('Too many seeds');
    const ask = itemAt(ASKS, Math.floor(asked / ROW));
    return { ...common, from, board, ask, house: asked % ROW };
  }
  if (from === 'stock') return { ...common, from, theme: itemAt(THEMES, next()), number: next() };
  const kind = { ...common, skill: itemAt(SKILLS, next()), kind: next() };
  return from === 'drawn'
    ? { ...kind, from, seed: fromTwoDigits(next) }
    : { ...kind, from, numbers: range(1, next()).map(() => fromTwoDigits(next)) };
}
