import { itemAt } from '../shared/lists.ts';
import { fail, type Result, succeed } from '../shared/result.ts';
import {
  type House,
  opponentOf,
  type Position,
  seedsIn,
  seedsInPlay,
  startPosition,
} from './board.ts';
import { capture } from './capture.ts';
import { type Ending, endingOf, type Outcome, sweep, winnerOf } from './ending.ts';
import { isHungry, playableHouses, type Refusal, refusalOf } from './legality.ts';
import { formatPosition, houseOf } from './notation.ts';
import { majorityOf, type RuleSet, STANDARD_RULES } from './rule-set.ts';
import { landingOf, sow } from './sowing.ts';
import type { Step } from './step.ts';

export interface Game {
  /** Once the game is over, the rows have been added to the stores. */
  readonly position: Position;
  readonly rules: RuleSet;
  readonly outcome: Outcome | undefined;
  /** The positions since the last capture, this one included. No earlier one can come back. */
  readonly seen: readonly string[];
}

export interface Played {
  readonly steps: readonly Step[];
  readonly game: Game;
}

/** A refused move in a list of moves; `index` counts from 0. */
export interface ReplayFault extends Refusal {
  readonly index: number;
  readonly letter: string;
}

const QUIET_MOVES_BEFORE_STOP = 40;

function finish(game: Game, by: Ending): Played {
  const steps = by === 'target' ? [] : sweep(game.position);
  const position = { ...game.position, ...steps[steps.length - 1]?.board };
  return { steps, game: { ...game, position, outcome: { winner: winnerOf(position), by } } };
}

function arrive(position: Position, rules: RuleSet, earlier: readonly string[]): Played {
  const line = formatPosition(position);
  const game = { position, rules, outcome: undefined, seen: [...earlier, line] };
  const ending = endingOf(position, rules, earlier.includes(line));
  return ending ? finish(game, ending) : { steps: [], game };
}

/** A position that is already won, or has no legal move, gives a game that is over. */
export function startGame(position = startPosition(), rules: Partial<RuleSet> = {}): Game {
  const {
    finish = STANDARD_RULES.finish,
    feeding = STANDARD_RULES.feeding,
    grandSlam = STANDARD_RULES.grandSlam,
  } = rules;
  return arrive(position, { finish, feeding, grandSlam }, []).game;
}

export const legalMoves = (game: Game): readonly House[] =>
  game.outcome ? [] : playableHouses(game.position, game.rules);

export function play(game: Game, house: House): Result<Played, Refusal> {
  const { position, rules } = game;
  if (game.outcome) return fail({ reason: 'game-over' });
  const refusal = refusalOf(position, house, rules);
  if (refusal) return fail(refusal);

  const sowing = sow(position, house);
  const last = landingOf(house, seedsIn(position, house));
  const steps = [...sowing, ...capture(itemAt(sowing, -1).board, last, position.turn, rules)];
  const { board, kind } = itemAt(steps, -1);
  const earlier = kind === 'store' ? [] : game.seen;
  const after = arrive({ ...board, turn: opponentOf(position.turn) }, rules, earlier);
  return succeed({ steps: [...steps, ...after.steps], game: after.game });
}

/** Plays a list of move letters, such as `FfBe`. */
export function replay(start: Game, letters: string): Result<Game, ReplayFault> {
  let game = start;
  for (const [index, letter] of Array.from(letters).entries()) {
    const played = play(game, houseOf(letter) ?? NaN);
    if (!played.ok) return fail({ ...played.error, index, letter });
    game = played.value.game;
  }
  return succeed(game);
}

/** True when only moves that sow into the other row are legal. */
export const mustFeed = ({ position, rules }: Game): boolean => isHungry(position, rules);

/** The score that wins. */
export const goalOf = ({ position, rules }: Game): number =>
  typeof rules.finish === 'number' ? rules.finish : majorityOf(seedsInPlay(position));

/** True after 20 rounds with no capture. */
export const isStalled = (game: Game): boolean =>
  !game.outcome && game.seen.length > QUIET_MOVES_BEFORE_STOP;

export const agreeToStop = (game: Game): Result<Played, Refusal> =>
  game.outcome ? fail({ reason: 'game-over' }) : succeed(finish(game, 'agreement'));
