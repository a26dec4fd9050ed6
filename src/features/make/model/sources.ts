// Where a question comes from, and what each source starts with.
import { type Exercise, lookOf } from '../../../exercises/model/kind.ts';
import { setUpGame } from '../../../exercises/model/set-up-game.ts';
import {
  ALL_SEEDS,
  type House,
  legalMoves,
  type Position,
  seedsInPlay,
  startPosition,
  withStore,
} from '../../../rules/index.ts';
import { capturesOf } from '../../../rules/move.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { between, type Random } from '../../../shared/random.ts';
import { stockOf, type Theme, THEMES } from '../../puzzles/index.ts';
import { isOfOneHouse, MOST, type QuestionSet, type SetQuestion } from '../../sets/index.ts';
import type { MakerTask, QuestionFrom } from './visit.ts';

export const SOURCES = ['board', 'numbers', 'drawn', 'stock'] as const;

export type QuestionSource = (typeof SOURCES)[number];

/** A small kind has few questions, so the search for another must end. */
const REDRAWS = 50;

/** A theme's puzzle at a place in its list, going round at either end. */
export function stockAt(theme: Theme, place: number): QuestionFrom<'stock'> {
  const stocks = stockOf(theme);
  const { number, level } = itemAt(stocks, place % stocks.length);
  return { from: 'stock', theme, number, level, words: '' };
}

export const placeOfStock = ({ theme, number }: QuestionFrom<'stock'>): number =>
  stockOf(theme).findIndex((stock) => stock.number === number);

/** The screen on which a question was made, with all its choices as they were. */
export function taskToChange(question: SetQuestion): MakerTask {
  switch (question.from) {
    case 'board': {
      const house = isOfOneHouse(question.ask) ? question.house : undefined;
      return { is: 'board', position: { ...question.board, turn: 'south' }, house };
    }
    case 'numbers': {
      const { skill, kind, numbers } = question;
      return { is: 'numbers', skill, kind, typed: numbers.map(String) };
    }
    case 'stock':
      return { is: 'stock', question };
    case 'drawn':
      return { is: 'drawn', question };
  }
}

/** A teacher often wants several of a sort, so a source goes on from its last question in the set. */
export function taskToAdd(
  source: QuestionSource,
  { questions }: QuestionSet,
  random: Random,
): MakerTask {
  const last = questions.filter(({ from }) => from === source).pop();
  const seed = between(random, 0, MOST.number);
  if (last?.from === 'drawn') return { is: 'drawn', question: { ...last, seed } };
  if (last?.from === 'stock') return taskToChange(stockAt(last.theme, placeOfStock(last) + 1));
  if (last) return taskToChange(last);
  switch (source) {
    case 'board':
      return { is: 'board', position: startPosition(0) };
    case 'numbers':
      return { is: 'numbers', skill: 'adding-to-20' };
    case 'stock':
      return taskToChange(stockAt(THEMES[0], 0));
    case 'drawn':
      return taskToChange({ from: source, skill: 'counting', kind: 0, level: 1, seed, words: '' });
  }
}

/** The next seed whose question looks different. */
export function anotherOne(
  question: QuestionFrom<'drawn'>,
  pose: (question: SetQuestion) => Exercise,
): QuestionFrom<'drawn'> {
  const seen = lookOf(pose(question));
  const others = range(1, REDRAWS).map((step) => ({
    ...question,
    seed: (question.seed + step) % (MOST.number + 1),
  }));
  return others.find((other) => lookOf(pose(other)) !== seen) ?? question;
}

/**
 * The house that was chosen, while it can be sown, or else one that has most to ask about. A friend
 * may be watching, so there it is only the first: a star on a capture would answer the puzzle.
 */
export function houseToSow(
  position: Position,
  chosen?: House,
  forFriend = false,
): House | undefined {
  if (position.houses.every((seeds) => seeds === 0)) return undefined;
  const game = setUpGame(position);
  const legal = legalMoves(game);
  const capturing = forFriend ? undefined : capturesOf(game)[0]?.house;
  return legal.find((house) => house === chosen) ?? capturing ?? legal[0];
}

/** A board from a puzzle or a game has every seed out, so a child's next comes from the fuller store. */
export function withSeedToSpare(position: Position): Position {
  const { south, north } = position.stores;
  if (seedsInPlay(position) < ALL_SEEDS || south + north === 0) return position;
  return withStore(position, south > north ? 'south' : 'north', Math.max(south, north) - 1);
}
