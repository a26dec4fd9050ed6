import * as v from 'valibot';
import {
  type Game,
  type House,
  houseOf,
  ownerOf,
  parsePosition,
  play,
  type Position,
  seedsInPlay,
  startGame,
} from '../../../rules/index.ts';
import { itemAt } from '../../../shared/lists.ts';
import { amountFacts, shareFacts } from './facts/amounts.ts';
import type { Fact, Facts } from './facts/fact.ts';
import { groupFacts, houseFacts } from './facts/houses.ts';
import { moveFacts } from './facts/moves.ts';
import { positionFacts, RULE_FACTS } from './facts/positions.ts';
import { type Example, type PlanData, planSchema } from './plan-schema.ts';

/** A plan.yaml with its positions read and everything that follows from them worked out. */
export interface Plan extends Omit<PlanData, 'positions' | 'examples'> {
  readonly games: ReadonlyMap<string, Game>;
  readonly facts: ReadonlyMap<string, Facts>;
}

function readGame(name: string, line: string): Game {
  const position = parsePosition(line);
  if (!position.ok) throw new Error(`position "${name}" is not valid: ${position.error.reason}`);
  const game = startGame(position.value);
  if (game.outcome) throw new Error(`position "${name}" is over: ${game.outcome.by}`);
  return game;
}

export function gameIn({ games }: Pick<Plan, 'games'>, name: string): Game {
  const game = games.get(name);
  if (!game) throw new Error(`there is no position "${name}"`);
  return game;
}

function readHouse(letter: string): House {
  const house = houseOf(letter);
  if (house === undefined) throw new Error(`"${letter}" is not a house`);
  return house;
}

/** One drawing can show moves of both sides, so the house says whose turn it is. */
function readMove(position: Position, letter: string): Facts {
  const house = readHouse(letter);
  const game = startGame({ ...position, turn: ownerOf(house) });
  const played = play(game, house);
  if (!played.ok) throw new Error(`move ${letter} can't be played: ${played.error.reason}`);
  return moveFacts(game, house, played.value);
}

function readExample(example: Example, games: Plan['games']): Facts {
  if ('seeds' in example) return amountFacts(example.seeds);
  if ('share' in example) return shareFacts(example.share, example.among);
  const { position } = gameIn({ games }, example.on);
  if ('move' in example) return readMove(position, example.move);
  if ('store' in example) return amountFacts(position.stores[example.store], seedsInPlay(position));
  const houses = Array.from(example.houses, readHouse);
  return houses.length > 1 ? groupFacts(position, houses) : houseFacts(position, itemAt(houses, 0));
}

/** Throws on anything that a teacher could not set up or play. */
export function readPlan(yaml: unknown): Plan {
  const parsed = v.safeParse(planSchema, yaml);
  if (!parsed.success) throw new Error(v.summarize(parsed.issues));
  const { positions, examples, ...rest } = parsed.output;

  const games = new Map(
    Object.entries(positions).map(([name, line]) => [name, readGame(name, line)]),
  );
  const facts = new Map([['rules', RULE_FACTS]]);
  const add = (name: string, found: Facts): void => {
    if (facts.has(name)) throw new Error(`the name "${name}" is used twice`);
    facts.set(name, found);
  };
  for (const [name, game] of games) add(name, positionFacts(game));
  for (const [name, example] of Object.entries(examples)) add(name, readExample(example, games));
  return { ...rest, games, facts };
}

/** Looks up a path such as `corner.landing`. */
export function factIn(plan: Plan, path: string): Fact {
  const [subject = '', ...rest] = path.split('.');
  const facts = plan.facts.get(subject);
  if (!facts) throw new Error(`there is no position or example "${subject}"`);
  const holding = new Map(Object.entries(facts).filter(([, fact]) => fact !== undefined));
  const fact = holding.get(rest.join('.'));
  if (fact === undefined) {
    throw new Error(`"${path}" doesn't hold; "${subject}" has ${[...holding.keys()].join(', ')}`);
  }
  return fact;
}
