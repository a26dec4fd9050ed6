import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Entry } from '../src/features/puzzles/model/entry.ts';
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

const existing: Entry[] = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
const entries = findPuzzles(existing, { seed, perLevel });
// One puzzle a line keeps a later addition easy to review.
writeFileSync(file, `[\n${entries.map((entry) => `  ${JSON.stringify(entry)}`).join(',\n')}\n]\n`);
console.log(`${file} holds ${entries.length} puzzles, ${entries.length - existing.length} new.`);
