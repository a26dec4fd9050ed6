import { LAP } from '../../../../rules/index.ts';
import type { Kind } from '../../../model/kind.ts';

export const ranges = {
  1: { seeds: [12, 16] },
  2: { seeds: [14, 24] },
  3: { seeds: [23, 40] },
} as const satisfies Kind['ranges'];

/** A sowing as whole laps and what is left: `25 = 11 + 11 + 3`. */
export function lapSentence(seeds: number, left: string | number): string {
  const laps = Array<number>(Math.floor(seeds / LAP)).fill(LAP);
  return `${seeds} = ${[...laps, left].join(' + ')}`;
}
