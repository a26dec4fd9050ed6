import type { BoardView } from '../../board/model/board-view.ts';
import { type House, seedsIn } from '../../rules/index.ts';
import { range, sum } from '../../shared/lists.ts';
import { phrase } from '../../shared/messages/phrase.ts';
import type { Frame, Scene } from './showing.ts';

/** Beyond this, one by one is too slow to follow. */
const ONE_BY_ONE = 12;

/** One step of a count. It is spoken, and moves on by itself. */
export const countFrame = (count: number, scene: Scene): Frame => ({
  say: phrase('exercise-count', { count }),
  scene,
  count,
});

/** The view with its first seeds gold, going through some houses in order. */
export function withCounted(view: BoardView, houses: readonly House[], count: number): BoardView {
  let left = count;
  const counted = houses.map((house) => {
    const here = Math.min(left, seedsIn(view.board, house));
    left -= here;
    return [house, here] as const;
  });
  return { ...view, counted: Object.fromEntries(counted) };
}

/** Counts aloud, with a scene for each number: by ones, or for many, by fives and then ones. */
export function countAlong(total: number, sceneAt: (count: number) => Scene): Frame[] {
  const fives = total > ONE_BY_ONE ? total - (total % 5) : 0;
  return range(1, total)
    .filter((count) => count > fives || count % 5 === 0)
    .map((count) => countFrame(count, sceneAt(count)));
}

/** Turns the seeds of some houses gold as they are counted. */
export const countSeeds = (view: BoardView, houses: readonly House[]): Frame[] =>
  countAlong(sum(houses.map((house) => seedsIn(view.board, house))), (count) => ({
    board: withCounted(view, houses, count),
    sentence: String(count),
  }));

/** Counts on a whole house at a time, and leaves each total beside its house. */
export function countHouses(
  view: BoardView,
  houses: readonly House[],
  sentenceAt: (count: number, houses: number) => string = (count) => String(count),
): Frame[] {
  const totals = houses.map((_, index) =>
    sum(houses.slice(0, index + 1).map((house) => seedsIn(view.board, house))),
  );
  return totals.map((count, last) => {
    const tags = Object.fromEntries(
      houses.slice(0, last + 1).map((house, index) => [house, totals[index]]),
    );
    const board = { ...withCounted(view, houses, count), tags };
    return countFrame(count, { board, sentence: sentenceAt(count, last + 1) });
  });
}
