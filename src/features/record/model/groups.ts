import { rankOf, type Standing, STANDINGS, workOf } from '../../../exercises/model/standing.ts';
import { sum } from '../../../shared/lists.ts';
import type { ClassFact } from './facts.ts';
import { standingOf } from './placings.ts';
import type { Pupil } from './pupil.ts';
import type { Grouping, SchoolClass } from './school-class.ts';
import type { Row } from './table.ts';

export const MOST_GROUPS = 4;

const USUAL_GROUPS = 2;

/** Pupils who are taught together, from the first lesson of `start`. */
export interface TeachingGroup {
  readonly start: Standing;
  readonly pupils: readonly Pupil[];
}

/** The index of the group that takes a standing. The first also takes any below its own. */
export const groupOf = (standing: Standing, starts: readonly Standing[]): number =>
  Math.max(0, starts.filter((start) => rankOf(start) <= rankOf(standing)).length - 1);

/** Where a pupil's group starts, and at most where the pupil stands. With no groups, at the start. */
const rankTaught = (own: Standing, starts: readonly Standing[]): number =>
  Math.max(0, ...starts.map(rankOf).filter((rank) => rank <= rankOf(own)));

const choices = <T>(items: readonly T[], count: number): T[][] =>
  count === 0
    ? [[]]
    : items.flatMap((item, index) =>
        choices(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
      );

/**
 * Joins neighbouring units so that pupils are taught as little below their own as can be, and
 * nobody above it. There are fewer groups than wanted if pupils stand in fewer units. To close one
 * of the `running` groups counts against a grouping, since its pupils would go back to easier work.
 */
export function groupingFor(
  standings: readonly Standing[],
  wanted: number,
  running: readonly Standing[] = [],
): Grouping {
  const [lowest, ...higher] = STANDINGS.filter((standing) => standings.includes(standing));
  if (!lowest) return { wanted, starts: [] };
  const heldBack = (starts: readonly Standing[]): number =>
    sum(
      standings.map((own) => {
        const taught = rankTaught(own, starts);
        return (rankOf(own) - taught) ** 2 + Math.max(0, rankTaught(own, running) - taught);
      }),
    );
  const [starts = []] = choices(higher, Math.min(wanted - 1, higher.length))
    .map((others) => [lowest, ...others])
    .sort((a, b) => heldBack(a) - heldBack(b));
  return { wanted, starts };
}

/** The groups as the class stands today. Storing it holds them steady until the next check. */
export const freshGrouping = (
  { pupils, grouping }: SchoolClass,
  wanted = grouping?.wanted ?? USUAL_GROUPS,
): Grouping =>
  groupingFor(
    pupils.flatMap((pupil) => standingOf(pupil) ?? []),
    wanted,
    grouping?.starts,
  );

export const groupingFact = ({ wanted, starts }: Grouping): ClassFact => ({
  type: 'grouping',
  wanted,
  starts: [...starts],
});

/** Lowest first. A pupil who has not been placed is in none. */
export function groupsOf(schoolClass: SchoolClass): TeachingGroup[] {
  const { grouping, pupils } = schoolClass;
  const { starts } = grouping?.starts.length ? grouping : freshGrouping(schoolClass);
  return starts.map((start, index) => ({
    start,
    pupils: pupils.filter((pupil) => {
      const standing = standingOf(pupil);
      return standing && groupOf(standing, starts) === index;
    }),
  }));
}

/** Its pupils whose own unit is higher than the one that it starts in. */
export const aheadIn = ({ start, pupils }: TeachingGroup): Pupil[] =>
  pupils.filter((pupil) => rankOf(workOf(standingOf(pupil) ?? start).unit) > rankOf(start));

export function rowsOf({ pupils }: TeachingGroup, table: readonly Row[]): Row[] {
  const ids = new Set(pupils.map(({ id }) => id));
  return table.filter(({ pupil }) => ids.has(pupil.id));
}
