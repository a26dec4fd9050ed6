import { type Board, type House, HOUSES, letterOf, seedsIn } from '../../../../rules/index.ts';
import { ascending, itemAt, range, sum } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { amountWorkings } from './amounts.ts';
import {
  addition,
  houseName,
  letters,
  list,
  onlyBest,
  seriesWorkings,
  subtraction,
  type Workings,
} from './working.ts';

export const houseWorkings = (board: Board, house: House): Workings => ({
  ...amountWorkings(seedsIn(board, house)),
  house: houseName(house),
});

function lettersOf(houses: readonly House[]): Workings[string] {
  const [one, other, ...more] = houses.map(letterOf);
  return one && other && more.length === 0 ? phrase('plan-pair', { one, other }) : letters(houses);
}

function pairWorkings(counts: readonly number[]): Workings {
  const [left, right] = counts;
  if (left === undefined || right === undefined || counts.length > 2) return {};
  const sign = itemAt(['<', '=', '>'], Math.sign(left - right) + 1);
  return { comparison: `${left} ${sign} ${right}`, difference: subtraction(left, right) };
}

function equalGroupWorkings(counts: readonly number[]): Workings {
  const each = itemAt(counts, 0);
  if (counts.some((count) => count !== each)) return {};
  return {
    each: String(each),
    product: phrase('plan-product', { houses: counts.length, each, seeds: sum(counts) }),
    sharings: list(range(2, HOUSES.length).filter((houses) => sum(counts) % houses === 0)),
    mistakenSum: String(counts.length + each),
    ...seriesWorkings(range(1, counts.length).map((houses) => houses * each)),
  };
}

/** What can be said of several houses taken together. */
export function groupWorkings(board: Board, houses: readonly House[]): Workings {
  const counts = houses.map((house) => seedsIn(board, house));
  const most = onlyBest(houses, (house) => seedsIn(board, house));
  const fewest = onlyBest(houses, (house) => -seedsIn(board, house));
  return {
    letters: lettersOf(houses),
    houses: String(houses.length),
    ordered: list(ascending(counts)),
    sum: addition(counts),
    total: String(sum(counts)),
    most: most === undefined ? undefined : houseName(most),
    fewest: fewest === undefined ? undefined : houseName(fewest),
    ...pairWorkings(counts),
    ...equalGroupWorkings(counts),
  };
}
