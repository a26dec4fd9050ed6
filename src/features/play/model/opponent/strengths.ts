export const STRENGTHS = [1, 2, 3, 4, 5] as const;

export type Strength = (typeof STRENGTHS)[number];
