import {
  type Evaluation,
  rowFor,
  SEED,
} from '../../src/features/play/model/opponent/evaluation.ts';
import { Search } from '../../src/features/play/model/opponent/search.ts';
import { Transpositions } from '../../src/features/play/model/opponent/table.ts';
import { FastGame } from '../../src/rules/fast-game.ts';
import { HOUSES, startGame } from '../../src/rules/index.ts';
import { pick, type Random } from '../../src/shared/random.ts';

export interface Example {
  /** The row of weights that each house selects. */
  readonly rows: readonly number[];
  /** How many more of the remaining seeds the mover can expect than the other player. */
  readonly gain: number;
}

interface Turn {
  readonly rows: readonly number[];
  readonly lead: number;
  /** The final lead that the search expected. */
  readonly expected: number;
  readonly quiet: boolean;
  readonly strayed: boolean;
}

const RANDOM_OPENING = 6;
const STRAYING = 0.04;
const LONGEST_GAME = 300;
/** How far a position is judged by what came after it, rather than by its own search. */
const HINDSIGHT = 0.7;

// Playing on past 25 shows the tuner endgames that a majority would cut short.
const START = startGame(undefined, { finish: 'last-seed' });
const table = new Transpositions(12);

/** Temporal-difference learning: works back from the end, blending in each search's score. */
function examplesFrom(turns: Turn[], finalLead: number): Example[] {
  const examples: Example[] = [];
  let value = finalLead;
  for (const { rows, lead, expected, quiet, strayed } of turns.reverse()) {
    value = strayed ? expected : (1 - HINDSIGHT) * expected - HINDSIGHT * value;
    // The search plays captures out, so the evaluation need not foresee them.
    if (quiet) examples.push({ rows, gain: value - lead });
  }
  return examples;
}

export function selfPlay(evaluate: Evaluation, depth: number, random: Random): Example[] {
  const game = new FastGame(START, LONGEST_GAME);
  const search = new Search(game, { evaluate, table, prize: 0, outOfTime: () => false });
  const turns: Turn[] = [];
  table.clear();
  while (!game.isOver() && turns.length < LONGEST_GAME) {
    const { move, score } = search.deepen(depth);
    const strayed = turns.length < RANDOM_OPENING || random() < STRAYING;
    const rows = HOUSES.map((house) => rowFor(house, game.seedsIn(house)));
    turns.push({
      rows,
      lead: game.lead(),
      expected: score / SEED,
      quiet: !game.attacks(move),
      strayed,
    });
    game.make(strayed ? pick(random, game.moves()) : move);
  }
  return examplesFrom(turns, game.margin());
}
