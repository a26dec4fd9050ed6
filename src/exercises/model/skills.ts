/**
 * Each skill, with the first edition of the questions that has it. Links and records hold these
 * ids, and exports their numbers, so a new skill goes at the end.
 */
export const FIRST_EDITION_OF = {
  counting: 1,
  'one-to-one': 1,
  comparing: 1,
  'counting-on': 1,
  'one-more': 1,
  adding: 1,
  'tens-and-ones': 1,
  subtracting: 1,
  'equal-groups': 1,
  remainders: 1,
  patterns: 1,
  'reasoning-with-data': 1,
} as const;

export type Skill = keyof typeof FIRST_EDITION_OF;

export const SKILLS = Object.keys(FIRST_EDITION_OF) as [Skill, ...Skill[]];

export const LEVELS = [1, 2, 3] as const;

export type Level = (typeof LEVELS)[number];
