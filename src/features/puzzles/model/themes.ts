/** In the order of the path. Addresses and profiles hold these ids, so they are permanent. */
export const THEMES = [
  'capture',
  'biggest',
  'chain',
  'before',
  'save',
  'feed',
  'grand-slam',
  'lap',
  'trap',
  'win',
] as const;

export type Theme = (typeof THEMES)[number];
