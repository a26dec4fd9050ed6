import { EMPTY_SET } from '../../../../src/features/sets/index.ts';

export const stock = (theme, number, words = '') => ({
  from: 'stock',
  theme,
  number,
  level: 1,
  words,
});

export const drawn = (skill, kind, words = '') => ({
  from: 'drawn',
  skill,
  kind,
  seed: 7,
  level: 1,
  words,
});

/** C's five seeds end in b, and capture 2 + 3. */
export const onBoard = (ask, words = '') => ({
  from: 'board',
  board: { houses: [1, 0, 5, 2, 0, 0, 2, 1, 4, 0, 3, 0], stores: { south: 0, north: 0 } },
  ask,
  house: ask === 'best' ? 0 : 2,
  level: 1,
  words,
});

export const setOf = (questions, title = '') => ({ ...EMPTY_SET, title, questions });
