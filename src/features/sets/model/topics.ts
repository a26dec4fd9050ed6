/** The messages that any set may need, beside those of its kinds. */
export const POSING_TOPICS = [
  'puzzle',
  'puzzle-captures',
  'puzzle-far',
  'puzzle-review',
  'answers',
];
