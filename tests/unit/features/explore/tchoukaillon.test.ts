import { expect, test } from 'vitest';
import { handleOf } from '../../../../src/exercises/model/hands/apparatus.ts';
import tchoukaillon from '../../../../src/features/explore/model/investigations/tchoukaillon/index.ts';
import {
  playedOut,
  rowThatClears,
} from '../../../../src/features/explore/model/investigations/tchoukaillon/solitaire.ts';
import { itemAt, range, sum } from '../../../../src/shared/lists.ts';

/** The terms at https://oeis.org/A028933: the boards of 0 to 19 seeds, each from the store. */
const A028933 = [
  0, 1, 0, 2, 1, 2, 0, 1, 3, 1, 1, 3, 0, 0, 2, 4, 1, 0, 2, 4, 0, 2, 2, 4, 1, 2, 2, 4, 0, 1, 1, 3, 5,
  1, 1, 1, 3, 5, 0, 0, 0, 2, 4, 6, 1, 0, 0, 2, 4, 6, 0, 2, 0, 2, 4, 6, 1, 2, 0, 2, 4, 6, 0, 1, 3, 2,
  4, 6, 1, 1, 3, 2, 4, 6, 0, 0, 2, 1, 3, 5, 7, 1, 0, 2, 1, 3, 5, 7,
];

const rowsOf = (seeds: number, houses: number): number[][] =>
  houses === 1
    ? [[seeds]]
    : range(0, seeds).flatMap((here) =>
        rowsOf(seeds - here, houses - 1).map((rest) => [here, ...rest]),
      );

/** Tries every order of play. */
const clears = (row: number[]): boolean =>
  sum(row) === 0 ||
  row.some(
    (seeds, from) =>
      seeds === from + 1 &&
      clears([...row.slice(0, from).map((held) => held + 1), 0, ...row.slice(from + 1)]),
  );

const [clearing, building] = [itemAt(tchoukaillon.hunts(), 0), itemAt(tchoukaillon.hunts(), 1)];

test('working backwards gives the published table', () => {
  expect(range(1, 19).flatMap(rowThatClears)).toEqual(A028933.slice(1));
});

test('of all the boards of a total, that one alone clears, and nearest first clears it', () => {
  for (const seeds of range(1, 11)) {
    const rows = rowsOf(seeds, 6);
    const only = range(0, 5).map((house) => rowThatClears(seeds)[house] ?? 0);
    expect(rows.filter(clears)).toEqual([only]);
    expect(rows.filter((row) => playedOut(row).length === seeds)).toEqual([only]);
  }
});

test('a board that the child lays is a find just when it clears', () => {
  for (const row of range(1, 6).flatMap((seeds) => rowsOf(seeds, 4))) {
    const { find } = building.offer([6 - sum(row), ...[...row].reverse()]);
    expect(find).toBe(clears(row) ? String(sum(row)) : undefined);
  }
});

test('a house is sown only if its last seed lands in the store, and a wrong order sticks', () => {
  const five = [0, 0, 3, 1, 1];
  expect(clearing.tap(clearing.start, 'board-5')).toEqual(five);
  expect(clearing.tap(five, 1)).toMatchObject({ id: 'tchoukaillon-empty' });
  expect(clearing.tap(five, 3)).toMatchObject({ id: 'tchoukaillon-short' });
  expect(clearing.tap(five, 2)).toEqual([1, 0, 0, 2, 2]);
  expect(clearing.tap([1, 0, 0, 2, 2], 4)).toMatchObject({ id: 'tchoukaillon-past' });
  expect(clearing.tap([2, 0, 0, 0, 3], 4)).toEqual({
    id: 'tchoukaillon-stuck',
    values: { seeds: 5 },
  });
  expect(clearing.offer([2, 0, 0, 0, 3]).find).toBeUndefined();
});

test('an empty store gives no seed, and takes one back', () => {
  expect(building.tap([0, 4, 2, 0, 0], 3)).toMatchObject({ id: 'tchoukaillon-spent' });
  expect(building.tap([0, 4, 2, 0, 0], handleOf(2))).toEqual([1, 4, 1, 0, 0]);
});

test('the hint for a board to play shows it full, and then after each move', () => {
  const { played } = itemAt(itemAt(itemAt(tchoukaillon.hunts(), 0).shelves, 1).finds, 0);
  const benches = played.map(({ apparatus }) => apparatus.holders.map(({ seeds }) => seeds));
  expect(benches.map((bench) => bench.join(''))).toEqual([
    '00311',
    '10310',
    '20021',
    '30020',
    '40001',
    '50000',
  ]);
});
