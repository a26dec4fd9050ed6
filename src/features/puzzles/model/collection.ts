import entries from '../../../../content/puzzles.json' with { type: 'json' };
import type { Entry } from './entry.ts';

/** Along the path: by theme, and from easy to hard. tests/content/puzzles.test.ts proves each. */
export const PUZZLES = entries as readonly Entry[];
