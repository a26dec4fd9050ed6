import type { Form, Standing } from '../../../exercises/model/standing.ts';
import type { Day } from './days.ts';
import type { Change, ClassFact } from './facts.ts';

export interface Check {
  readonly id: string;
  readonly form: Form;
  /** When it was begun. A pupil who was away may take it later. */
  readonly day: Day;
}

export interface Placing {
  /** `null` where the teacher moved the pupil by hand. */
  readonly check: string | null;
  readonly standing: Standing;
  readonly day: Day;
  readonly order: number;
}

interface Placed {
  readonly placings: readonly Placing[];
}

/** A corrected result keeps its place, and a late one goes before those of later checks. */
export function placed(
  placings: readonly Placing[],
  { check, standing }: Extract<ClassFact, { type: 'placing' }>,
  { day, order }: Pick<Change, 'day' | 'order'>,
  checks: readonly Check[],
): Placing[] {
  const result = standing ? [{ check, standing, day, order }] : [];
  const held = placings.find((placing) => check && placing.check === check);
  if (held) return placings.flatMap((placing) => (placing === held ? result : placing));
  const own = checks.findIndex(({ id }) => id === check);
  const later = own < 0 ? [] : checks.slice(own + 1);
  const next = placings.find((placing) => later.some(({ id }) => id === placing.check));
  return next
    ? placings.flatMap((placing) => (placing === next ? [...result, next] : placing))
    : [...placings, ...result];
}

/** Where a pupil works now: by the latest check, or a later move by hand. */
export const standingOf = ({ placings }: Placed): Standing | undefined =>
  placings[placings.length - 1]?.standing;

/** Nothing if the pupil missed that check. */
export const standingAt = ({ placings }: Placed, { id }: Check): Standing | undefined =>
  placings.find(({ check }) => check === id)?.standing;
