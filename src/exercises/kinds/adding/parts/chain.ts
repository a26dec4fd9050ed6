import type { BoardView } from '../../../../board/model/board-view.ts';
import {
  alongRow,
  type House,
  houseAfter,
  rowOf,
  safetyOf,
  seedsIn,
  type Side,
  stepsOfKind,
} from '../../../../rules/index.ts';
import { itemAt, range, sum } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { pick, type Random } from '../../../../shared/random.ts';
import { countFrame } from '../../../model/count-along.ts';
import type { Question, Range, Sowing } from '../../../model/kind.ts';
import { finalView, stepsOf } from '../../../model/move-views.ts';
import { firstFound, lessonGame, scatter, within } from '../../../model/positions.ts';
import type { Frame, Scene } from '../../../model/showing.ts';
import type { Slip } from '../../../model/slips.ts';

export interface Chain {
  /** The board as the last seed leaves it. */
  readonly view: BoardView;
  readonly landing: House;
  /** The captured houses, from the last seed backwards. */
  readonly houses: readonly House[];
  /** Says what stops the chain. */
  readonly stop: Frame['say'];
}

/** The move must capture. */
export function chainOf(move: Sowing): Chain {
  const steps = stepsOf(move);
  const houses = stepsOfKind(steps, 'gather').map((gather) => gather.house);
  const landing = itemAt(houses, 0);
  const end = itemAt(stepsOfKind(steps, 'chain-end'), 0);
  const { board, fresh, lifted } = finalView({ ...move, until: 'landing' });
  const view = { board, fresh, lifted, starred: [landing], arrows: true, stores: false };
  const stop = phrase(`guide-stop-${end.why}`, { seeds: seedsIn(board, end.house), mine: 'yes' });
  return { view, landing, houses, stop };
}

/** A sowing that captures a number of houses. The rules have the last word on what it wins. */
export function drawChain(random: Random, length: Range): Chain {
  const wanted = within(random, length);
  return firstFound(() => {
    const landing = within(random, [5 + wanted, 11]);
    const house = pick(random, rowOf('south'));
    const links = range(landing - wanted + 1, landing).map((link) => [
      link,
      within(random, [1, 2]),
    ]);
    const given = { ...Object.fromEntries(links), [house]: landing - house };
    const move = { game: lessonGame(scatter(random, [0, 4], given)), house };
    return stepsOfKind(stepsOf(move), 'gather').length === wanted && chainOf(move);
  });
}

export const seedsOf = ({ view }: Chain, houses: readonly House[]): number[] =>
  houses.map((house) => seedsIn(view.board, house));

/** The first houses of a chain in gold, over the sentence that they make so far. */
export function sceneOf(chain: Chain, count: number): Scene {
  const houses = chain.houses.slice(0, count);
  const seeds = seedsOf(chain, houses);
  const counted = Object.fromEntries(houses.map((house, index) => [house, seeds[index]]));
  const sentence = count > 1 ? `${seeds.join(' + ')} = ${sum(seeds)}` : `${seeds.join('')} + …`;
  // A lone house has nothing to be added to it.
  return { board: { ...chain.view, counted }, ...(chain.houses.length > 1 && { sentence }) };
}

/** The walk back, house by house, to what stops it. */
export function walkBack(chain: Chain): [...Frame[], Frame] {
  const { houses, landing, stop } = chain;
  const steps = houses.map((_, index) => {
    const count = sum(seedsOf(chain, houses.slice(0, index + 1)));
    return countFrame(count, sceneOf(chain, index + 1));
  });
  const { board = chain.view, sentence } = sceneOf(chain, houses.length);
  // The star stays where the question says that it is.
  const ringed = [houseAfter(landing, -houses.length)];
  return [...steps, { say: stop, scene: { board: { ...board, ringed }, sentence } }];
}

export const hintsFor = (chain: Chain): Question['hints'] => [
  { say: phrase('chain-think') },
  {
    say: phrase(alongRow(chain.landing) > 0 ? 'chain-first' : 'chain-first-corner'),
    scene: sceneOf(chain, 1),
  },
  walkBack(chain),
];

type ChainSlip = Extract<Slip, `chain-${string}` | 'captures-own-side'>;

/** The houses that a pupil takes under each slip, where that differs from the chain. */
export function slipsOf({ view, landing, houses }: Chain): [ChainSlip, House[]][] {
  const takes = (house: House, mover: Side): boolean => !safetyOf(view.board, house, mover);
  const run = (first: House, step: number, mover: Side): House[] =>
    takes(first, mover) ? [first, ...run(houseAfter(first, step), step, mover)] : [];
  const forwards = run(landing, 1, 'south');
  const overGaps = range(6, landing).filter((house) => takes(house, 'south'));
  const ownSide = run(houseAfter(landing, -houses.length), -1, 'north');

  const slips: [ChainSlip, House[] | false][] = [
    ['chain-forwards', forwards.length > 1 && forwards],
    ['chain-jumps-gap', overGaps.length > houses.length && overGaps],
    ['captures-own-side', ownSide.length > 0 && [...houses, ...ownSide]],
  ];
  const early = range(1, houses.length - 1).map((count) => houses.slice(0, count));
  return [
    ...slips.filter((slip): slip is [ChainSlip, House[]] => slip[1] !== false),
    ...early.map((taken): [ChainSlip, House[]] => ['chain-stops-early', taken]),
  ];
}
