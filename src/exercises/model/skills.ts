/** In the order of the course. Links and records hold these ids, so they are permanent. */
export const SKILLS = [
  'counting',
  'one-to-one',
  'comparing',
  'counting-on',
  'one-more',
  'adding',
  'tens-and-ones',
  'subtracting',
  'equal-groups',
  'remainders',
  'patterns',
  'reasoning-with-data',
] as const;

export type Skill = (typeof SKILLS)[number];

export const LEVELS = [1, 2, 3] as const;

export type Level = (typeof LEVELS)[number];
