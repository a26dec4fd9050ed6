import { type StockPuzzle, stockWithId } from '../../puzzles/index.ts';

/** Throws, naming the file, if there is no such puzzle. */
export function puzzleIn(where: string, id: string): StockPuzzle {
  const stock = stockWithId(id);
  if (!stock) throw new Error(`${where}: content/puzzles.json has no puzzle "${id}"`);
  return stock;
}
