import {
  ALL_SEEDS,
  type Game,
  type House,
  HOUSES,
  mustFeed,
  ownerOf,
  play,
  type Position,
  rowOf,
  seedsIn,
  seedsInPlay,
  startGame,
  withHouse,
} from '../../rules/index.ts';
import { type Phrase, phrase } from '../../shared/messages/phrase.ts';
import { between, pick, type Random } from '../../shared/random.ts';
import type { Answer, Range } from './kind.ts';

export const within = (random: Random, [min, max]: Range): number => between(random, min, max);

/** Draws again and again until `draw` gives something. */
export function firstFound<T>(draw: () => T | undefined | false): T {
  for (let tries = 0; tries < 10_000; tries++) {
    const found = draw();
    if (found !== undefined && found !== false) return found;
  }
  throw new Error('Nothing that was drawn met the conditions');
}

/** South to move, with the houses given, the others drawn from a range, and at most 48 seeds. */
export function scatter(
  random: Random,
  others: Range,
  given: Partial<Record<House, number>> = {},
  stores: Position['stores'] = { south: 0, north: 0 },
): Position {
  const houses = HOUSES.map((house) => given[house] ?? within(random, others));
  let position: Position = { houses, stores, turn: 'south' };
  while (seedsInPlay(position) > ALL_SEEDS) {
    const spare = HOUSES.filter((house) => !(house in given) && seedsIn(position, house) > 0);
    const house = pick(random, spare);
    position = withHouse(position, house, seedsIn(position, house) - 1);
  }
  return position;
}

/** A lesson's board may hold few seeds, so no score ends its game. */
export const lessonGame = (position: Position): Game =>
  startGame(position, { finish: 'last-seed' });

/** A game in which South may sow some seeds from a house. No other house holds more than `most`. */
export const sowingGame = (random: Random, house: House, seeds: number, most: number): Game =>
  firstFound(() => {
    const game = lessonGame(scatter(random, [0, most], { [house]: seeds }));
    return !game.outcome && !mustFeed(game) && game;
  });

/** One of South's houses with some seeds to sow, among houses of no more than `most`. */
export function drawSowing(
  random: Random,
  held: Range,
  most: number,
): { game: Game; house: House; seeds: number } {
  const house = pick(random, rowOf('south'));
  const seeds = within(random, held);
  return { game: sowingGame(random, house, seeds, most), house, seeds };
}

/** Why a house may not be played, if it may not. */
export function refusalIn(game: Game, house: House): Phrase | undefined {
  const played = play(game, house);
  return played.ok ? undefined : phrase(`refused-${played.error.reason}`);
}

/** For a question about South's row, where a tap on the other is no answer. */
export const ownRowOnly = (tapped: Answer): Phrase | undefined =>
  tapped.some((house) => ownerOf(house) === 'north') ? phrase('exercise-own-row') : undefined;
