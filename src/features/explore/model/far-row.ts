// A far row that the child sets, and the move that drops one seed in each of its houses.
// Rows run from f to a: left to right on the screen, and the way that a chain is gathered.

import type { BoardView } from '../../../board/model/board-view.ts';
import { addedUp, times } from '../../../exercises/model/hands/task.ts';
import { stepsOf, viewAfter } from '../../../exercises/model/move-views.ts';
import { lessonGame } from '../../../exercises/model/positions.ts';
import type { Frame, Scene, Showing } from '../../../exercises/model/showing.ts';
import { type Game, type House, HOUSES, rowOf } from '../../../rules/index.ts';
import { type Move, moveOf } from '../../../rules/move.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import type { Bench, Tap } from './investigation.ts';

/** The seeds in each house, once the last seed has fallen. */
export type Captures = readonly number[];

export const FAR_ROW: readonly House[] = rowOf('north').reverse();
/** F, from which any handful reaches the far row, and so is legal even if that is empty. */
export const CORNER: House = itemAt(rowOf('south'), -1);
/** With the seed that is sown, it is one too many to be captured. */
const MOST_SET = 3;

export const gameWith = (row: Bench, seeds = FAR_ROW.length): Game =>
  lessonGame({
    houses: HOUSES.map((house) => (house === CORNER ? seeds : (row[FAR_ROW.indexOf(house)] ?? 0))),
    stores: { south: 0, north: 0 },
    turn: 'south',
  });

export const moveOn = (row: Bench): Move => moveOf(gameWith(row), CORNER);

/** The chain that a row would give if a grand slam captured. */
export function hopedFor(row: Bench): Captures {
  const game = gameWith(row);
  return moveOf({ ...game, rules: { ...game.rules, grandSlam: 'captured' } }, CORNER).chain;
}

/** The row in which the move makes these houses, and leaves one seed in each of the others. */
export const rowFor = (chain: Captures): Bench => FAR_ROW.map((_, at) => (chain[at] ?? 1) - 1);

/** Every chain that the rules gather, shortest first. Each is grown from one a house shorter. */
export function everyChain(gathered = (row: Bench) => moveOn(row).chain): Captures[] {
  const chains: Captures[] = [[]];
  for (const chain of chains) {
    const longer = range(1, MOST_SET + 1).map((seeds) => [...chain, seeds]);
    chains.push(...longer.filter((one) => gathered(rowFor(one)).length === one.length));
  }
  return chains.slice(1);
}

/** A chain on its board, with a ring on each house, and its sum if there is anything to add. */
export const chainOn = (view: BoardView, chain: Captures): Scene => ({
  board: { ...view, stores: false, ringed: FAR_ROW.slice(0, chain.length) },
  sentence: chain.length > 1 ? addedUp(chain) : undefined,
});

/** The move, briskly, since it is played again and again. What it captures stays in the hand. */
export function playedOut(row: Bench, verdict: Phrase): Showing {
  const move = { game: gameWith(row), house: CORNER };
  const steps = stepsOf(move).filter(({ kind }) => kind !== 'store');
  const sceneAfter = (shown: number): Scene => ({
    board: { ...viewAfter(move, steps.slice(0, shown)), stores: false },
  });
  const frames = steps.flatMap((step, at): Frame | [] => {
    const [scene, { hand }] = [sceneAfter(at + 1), step];
    if (step.kind === 'drop') return { say: phrase('explore-sowing'), scene, count: step.hop };
    if (step.kind !== 'gather') return [];
    return { say: phrase('far-row-gathered', { hand }), scene, count: hand };
  });
  return [...frames, { say: verdict, scene: sceneAfter(steps.length) }];
}

/** A tap adds a seed to a far house, and one more than `most` takes them all back. */
export function tapFarRow(row: Bench, tap: Tap, most = MOST_SET): Bench | Phrase {
  if (!FAR_ROW.some((house) => house === tap)) return phrase('far-row-only');
  return row.map((seeds, at) => (FAR_ROW[at] === tap ? (seeds + 1) % (most + 1) : seeds));
}

export const tapsFor = (row: Bench, start = rowFor([])): Tap[] =>
  FAR_ROW.flatMap((house, at) => {
    const more = itemAt(row, at) - itemAt(start, at);
    return times(more < 0 ? more + MOST_SET + 1 : more, house);
  });
