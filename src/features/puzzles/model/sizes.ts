import type { Range } from '../../../exercises/model/kind.ts';
import { type Level, LEVELS } from '../../../exercises/model/skills.ts';
import { LAP } from '../../../rules/index.ts';
import type { Theme } from './themes.ts';

/** What a level looks like: the seeds left in the houses, the fullest house, and the choices. */
interface Size {
  readonly seeds: Range;
  readonly fullest: number;
  readonly choices: Range;
}

const SIZES: Record<Level, Size> = {
  1: { seeds: [6, 12], fullest: 5, choices: [2, 3] },
  2: { seeds: [13, 20], fullest: 8, choices: [3, 4] },
  3: { seeds: [21, 34], fullest: LAP, choices: [4, 6] },
};

/** Where a theme cannot be shown at the usual size. */
const THEME_SIZES: Partial<Record<Theme, Partial<Record<Level, Partial<Size>>>>> = {
  before: { 2: { choices: [2, 4] }, 3: { choices: [3, 4] } },
  feed: {
    1: { seeds: [6, 13], fullest: 6, choices: [4, 5] },
    2: { seeds: [10, 20], fullest: 9, choices: [3, 5] },
    3: { seeds: [16, 30], fullest: 14 },
  },
  'grand-slam': {
    1: { seeds: [6, 14], fullest: 7 },
    2: { seeds: [13, 20], fullest: 9 },
    3: { seeds: [19, 32], choices: [3, 6] },
  },
  lap: {
    1: { seeds: [18, 27], fullest: 15 },
    2: { seeds: [28, 35], fullest: 19 },
    3: { seeds: [33, 44], fullest: 28 },
  },
  trap: { 2: { seeds: [11, 17] }, 3: { seeds: [17, 26] } },
  win: { 2: { seeds: [11, 17] }, 3: { seeds: [9, 16], choices: [3, 4] } },
};

export const sizeOf = (theme: Theme, level: Level): Size => ({
  ...SIZES[level],
  ...THEME_SIZES[theme]?.[level],
});

/** The first level whose puzzles have as many seeds in their houses. */
export const levelOfSize = (theme: Theme, seeds: number): Level =>
  LEVELS.find((level) => seeds <= sizeOf(theme, level).seeds[1]) ?? 3;
