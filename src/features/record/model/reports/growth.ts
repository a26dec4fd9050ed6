import { rankOf, type Standing } from '../../../../exercises/model/standing.ts';
import type { Unit } from '../../../../exercises/model/units.ts';
import { groupedBy } from '../../../../shared/lists.ts';
import { type HeldCheck, heldChecks } from '../held-checks.ts';
import type { Pupil } from '../pupil.ts';
import type { SchoolClass } from '../school-class.ts';
import type { Row } from '../table.ts';

/** As many as fit across a phone. */
const MOST_CHECKS = 4;

/** From a pupil's first result to their latest. At the `top` there was nowhere to move to. */
type Movement = 'up' | 'top' | 'same' | 'down' | 'unknown';

export interface ClassGrowth {
  /** The first, and the latest few. */
  readonly checks: readonly HeldCheck[];
  readonly checksLeftOut: number;
  /** Pupils who took a check and have since been removed. They are counted nowhere else. */
  readonly leavers: number;
  readonly who: (movement: Movement) => Row[];
  readonly latestOf: (row: Row) => Standing | undefined;
}

/** Oldest first. A move by hand is no result. */
export const resultsOf = ({ id }: Pupil, checks: readonly HeldCheck[]): Standing[] =>
  checks.flatMap(({ results }) => results.get(id) ?? []);

function movementOf([first, ...later]: readonly Standing[]): Movement {
  const latest = later.pop();
  if (!first || !latest) return 'unknown';
  if (first === latest) return first === 'beyond' ? 'top' : 'same';
  return rankOf(latest) > rankOf(first) ? 'up' : 'down';
}

export const countIn = ({ results }: HeldCheck, standing: Standing): number =>
  [...results.values()].filter((own) => own === standing).length;

/** A pupil who is placed above a unit got its questions right. */
export const countPast = ({ results }: HeldCheck, unit: Unit): number =>
  [...results.values()].filter((own) => rankOf(own) > rankOf(unit)).length;

export function growthOf(schoolClass: SchoolClass, table: readonly Row[]): ClassGrowth {
  const held = heldChecks(schoolClass);
  const checks = held.filter((_, index) => index === 0 || index > held.length - MOST_CHECKS);
  const moved = groupedBy(table, ({ pupil }) => movementOf(resultsOf(pupil, held)));
  return {
    checks,
    checksLeftOut: held.length - checks.length,
    leavers: schoolClass.removed.filter(({ placings }) => placings.some(({ check }) => check))
      .length,
    who: (movement) => moved.get(movement) ?? [],
    latestOf: ({ pupil }) => resultsOf(pupil, held).pop(),
  };
}
