import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { StockPuzzle } from '../src/features/puzzles/model/stock-puzzle.ts';
import { findPuzzles } from './puzzles/finder.ts';

const { values } = parseArgs({
  options: {
    file: { type: 'string', default: 'content/puzzles.json' },
    seed: { type: 'string', default: 'oware' },
    'per-level': { type: 'string', default: '4' },
  },
});
const { file, seed } = values;
const perLevel = Number(values['per-level']);
if (!Number.isInteger(perLevel) || perLevel < 1) {
  console.error(`--per-level must be a whole number from 1, not "${values['per-level']}".`);
  process.exit(1);
}

const existing: StockPuzzle[] = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
const stocks = findPuzzles(existing, { seed, perLevel });
// One puzzle a line keeps a later addition easy to review.
writeFileSync(file, `[\n${stocks.map((stock) => `  ${JSON.stringify(stock)}`).join(',\n')}\n]\n`);
console.log(`${file} holds ${stocks.length} puzzles, ${stocks.length - existing.length} new.`);
