// The rules written again as plainly as can be, so that the offers are held to something else.
import { sum } from '../../../../src/shared/lists.ts';

const NEAR = [0, 1, 2, 3, 4, 5];

export function sow({ houses: before, stores }, from) {
  const houses = before.with(from, 0);
  let last = from;
  for (let hand = before[from]; hand > 0; hand--) {
    do last = (last + 1) % 12;
    while (last === from);
    houses[last]++;
  }
  const left = [...houses];
  for (let at = last; at > 5 && [2, 3].includes(left[at]); at--) left[at] = 0;
  const taken = sum(houses) - sum(left);
  const slam = taken > 0 && sum(left.slice(6)) === 0;
  const captured = slam ? 0 : taken;
  const after = {
    houses: slam ? houses : left,
    stores: { ...stores, south: stores.south + captured },
  };
  return { from, last, made: houses[last], slam, captured, after };
}

export const isWhole = ({ houses, stores }) => sum(houses) + stores.south + stores.north === 48;

/** Only a whole game is ended by a row that can't be fed. */
export function movesOn(board) {
  const moves = NEAR.filter((house) => board.houses[house] > 0).map((house) => sow(board, house));
  const feeding = moves.filter(({ after }) => sum(after.houses.slice(6)) > 0);
  return feeding.length > 0 || isWhole(board) ? feeding : moves;
}

const turned = ({ houses, stores }) => ({
  houses: [...houses.slice(6), ...houses.slice(0, 6)],
  stores: { south: stores.north, north: stores.south },
});

export const hasMajority = ({ stores }) => Math.max(stores.south, stores.north) > 24;

const isOver = (board) => hasMajority(board) || movesOn(board).length === 0;
const isAhead = ({ houses, stores }) => stores.south + sum(houses.slice(0, 6)) > 24;

export const winsAtOnce = ({ after }) => isOver(turned(after)) && isAhead(after);

export function winsInTwo(move) {
  if (isOver(turned(move.after))) return isAhead(move.after);
  return movesOn(turned(move.after))
    .map(({ after }) => turned(after))
    .every((board) => (isOver(board) ? isAhead(board) : movesOn(board).some(winsAtOnce)));
}
