import {
  ALL_SEEDS,
  type Game,
  type House,
  landingOf,
  legalMoves,
  letterOf,
  type Played,
  seedsIn,
  seedsInPlay,
  type Step,
  stepsOfKind,
} from '../../../../rules/index.ts';
import { type Move, moveOf, movesOf, riskOf } from '../../../../rules/move.ts';
import { itemAt, range } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { amountWorkings } from './amounts.ts';
import { houseWorkings } from './houses.ts';
import {
  addition,
  houseName,
  letters,
  list,
  onlyBest,
  seedCount,
  seriesWorkings,
  type Workings,
} from './working.ts';

function sowingWorkings(game: Game, house: House, steps: readonly Step[]): Workings {
  const drops = stepsOfKind(steps, 'drop');
  const last = itemAt(drops, -1);
  const short = drops[drops.length - 2];
  const held = seedsIn(last.board, last.house);
  const reaches = (from: House, seeds: number): boolean => landingOf(from, seeds) === last.house;
  return {
    hops: letters(drops.map((drop) => drop.house)),
    countedHops: list(drops.map((drop) => `${drop.hop} ${letterOf(drop.house)}`)),
    firstHop: houseName(itemAt(drops, 0).house),
    landing: houseName(last.house),
    oneShort: short && houseName(short.house),
    landingSum: addition([held - 1, 1]),
    reachedFrom: letters(
      legalMoves(game).filter((from) => reaches(from, seedsIn(game.position, from))),
    ),
    ...seriesWorkings(range(1, ALL_SEEDS).filter((seeds) => reaches(house, seeds))),
  };
}

function captureWorkings({ position }: Game, won: number, steps: readonly Step[]): Workings {
  const [end] = stepsOfKind(steps, 'chain-end');
  if (!end) return {};
  const chain = stepsOfKind(steps, 'gather');
  const before = position.stores[position.turn];
  const after = amountWorkings(before + won, seedsInPlay(position));
  return {
    chain: letters(chain.map((step) => step.house)),
    chainLength: String(chain.length),
    chainSum: chain.length > 1 ? addition(chain.map((step) => step.seeds)) : undefined,
    stop: phrase('plan-stop', {
      why: end.why,
      letter: letterOf(end.house),
      seeds: seedsIn(end.board, end.house),
    }),
    countOn: list(range(before + 1, before + won)),
    scoreSum: addition([before, won]),
    scoreTens: after.tens,
    scoreToGoSum: after.toGoSum,
  };
}

function replyWorkings(move: Move): Workings {
  const reply = onlyBest(movesOf(move.after), ({ captured }) => captured);
  return {
    risk: seedCount(riskOf(move)),
    reply: reply && houseName(reply.house),
  };
}

/** Everything is read from the steps that the rules give for the move. */
export function moveWorkings(game: Game, house: House, { steps }: Played): Workings {
  const move = moveOf(game, house);
  const { miss, captured: seeds } = move;
  return {
    ...houseWorkings(game.position, house),
    ...sowingWorkings(game, house, steps),
    verdict: phrase('plan-verdict', { why: miss?.why ?? 'captured', seeds }),
    won: seedCount(seeds),
    ...captureWorkings(game, seeds, steps),
    ...replyWorkings(move),
  };
}
