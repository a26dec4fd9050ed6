// Tchoukaillon: a solitaire on one row. Seeds are sown towards the store, and the last must land in it.

/** The seeds in each house, from the store outwards. The house at index 0 is one hop from it. */
export type SolitaireRow = readonly number[];

/** The houses whose last seed would land in the store, nearest first. */
export const readyIn = (row: SolitaireRow): number[] =>
  row.flatMap((seeds, house) => (seeds === house + 1 ? house : []));

/** After a ready house is sown. Its last seed has left the row. */
export const sown = (row: SolitaireRow, from: number): number[] =>
  row.map((seeds, house) => (house === from ? 0 : house < from ? seeds + 1 : seeds));

/**
 * The best play, until no house is ready. The nearest goes first: a sowing from further off would
 * leave it a seed too many for ever.
 */
export function playedOut(row: SolitaireRow): { from: number; after: SolitaireRow }[] {
  const [from] = readyIn(row);
  if (from === undefined) return [];
  const after = sown(row, from);
  return [{ from, after }, ...playedOut(after)];
}

/**
 * The row one sowing earlier. That sowing emptied its house and left a seed in every nearer one, so
 * it came from the nearest empty house. With none empty, the row grows by a house.
 */
function unsown(row: SolitaireRow): number[] {
  const longer = row.includes(0) ? row : [...row, 0];
  const from = longer.indexOf(0);
  return longer.map((seeds, house) =>
    house === from ? from + 1 : house < from ? seeds - 1 : seeds,
  );
}

/** The one row of so many seeds that clears, found by working backwards from none. */
export const rowThatClears = (seeds: number): SolitaireRow =>
  seeds === 0 ? [] : unsown(rowThatClears(seeds - 1));
