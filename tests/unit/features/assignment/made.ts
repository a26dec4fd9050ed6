import { readAssignment } from '../../../../src/features/assignment/index.ts';
import { setAddress } from '../../../../src/features/sets/index.ts';
import { unwrap } from '../../../../src/shared/result.ts';

const board = { houses: [0, 0, 0, 1, 0, 2, 1, 2, 4, 4, 0, 0], stores: { south: 0, north: 0 } };

export const drawn = (skill, level, seed = 7) => ({
  from: 'drawn',
  skill,
  kind: 0,
  seed,
  level,
  words: '',
});

export const onBoard = (ask, level = 1) => ({
  from: 'board',
  board,
  house: 5,
  ask,
  level,
  words: '',
});

/** A chain to find is skill at the game, and no evidence of adding. */
export const CHAIN = { from: 'stock', theme: 'chain', number: 1, level: 1, words: '' };

export const setOf = (questions, title = 'Friday') => ({ edition: 2, title, questions });

export const assigned = (set) => unwrap(readAssignment(`#${setAddress(set)}`));
