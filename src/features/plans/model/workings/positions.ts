import {
  agreeToStop,
  ALL_SEEDS,
  type Board,
  type Game,
  HOUSES,
  LAP,
  legalMoves,
  majorityOf,
  seedsInPlay,
  seedsInRow,
  type Side,
  SIDES,
} from '../../../../rules/index.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { unwrap } from '../../../../shared/result.ts';
import { type Choice, choicesOf } from './choices.ts';
import { addition, houseName, letters, onlyBest, subtraction, type Workings } from './working.ts';

/** The numbers that the rules themselves fix. Every plan has them as `rules`. */
export const RULE_FACTS: Workings = {
  seeds: String(ALL_SEEDS),
  target: String(majorityOf(ALL_SEEDS)),
  houses: String(HOUSES.length),
  lap: String(LAP),
};

function stoppingWorkings(game: Game): Workings {
  const { position } = game;
  const ended = unwrap(agreeToStop(game)).game;
  const { south, north } = ended.position.stores;
  const final = (side: Side): string =>
    addition([position.stores[side], seedsInRow(position, side)]);
  return {
    southFinal: final('south'),
    northFinal: final('north'),
    finalCheck: addition([south, north]),
  };
}

function leaderOf(board: Board): Workings[string] {
  const side = onlyBest(SIDES, (each) => board.stores[each]);
  return side && phrase('plan-side', { side });
}

function choiceWorkings(game: Game): Workings {
  const choices = choicesOf(game);
  const best = (score: (choice: Choice) => number): Workings[string] => {
    const choice = onlyBest(choices, score);
    return choice && houseName(choice.house);
  };
  return {
    winsMost: best(({ wins }) => wins),
    risksMost: best(({ risks }) => risks),
    best: best(({ wins, risks }) => wins - risks),
    capturing: String(choices.filter(({ wins }) => wins > 0).length),
  };
}

/** The game must not be over. */
export const positionWorkings = (game: Game): Workings => ({
  total: String(seedsInPlay(game.position)),
  lead: subtraction(game.position.stores.south, game.position.stores.north),
  leader: leaderOf(game.position),
  legal: letters(legalMoves(game)),
  ...stoppingWorkings(game),
  ...choiceWorkings(game),
});
