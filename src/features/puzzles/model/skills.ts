import type { Skill } from '../../../exercises/model/skills.ts';
import type { Puzzle } from './puzzle.ts';

/** The skill that each theme calls on most. */
export const SKILL_OF: Readonly<Record<Puzzle['theme'], Skill>> = {
  capture: 'one-more',
  biggest: 'comparing',
  chain: 'adding',
  before: 'counting-on',
  save: 'reasoning-with-data',
  feed: 'counting-on',
  'grand-slam': 'one-more',
  lap: 'remainders',
  trap: 'reasoning-with-data',
  win: 'reasoning-with-data',
  review: 'reasoning-with-data',
};

export const kindIdOf = (theme: Puzzle['theme']): string => `puzzle-${theme}`;
