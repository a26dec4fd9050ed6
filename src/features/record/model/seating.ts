import { rankOf } from '../../../exercises/model/standing.ts';
import { range, sum } from '../../../shared/lists.ts';
import { freshGrouping, groupsOf, type TeachingGroup } from './groups.ts';
import { standingOf } from './placings.ts';
import type { Pupil } from './pupil.ts';
import type { SchoolClass } from './school-class.ts';

const TABLE_SIZE = 4;

export type Table = readonly Pupil[];

/** The first to be dealt to a table is its strongest. */
export const helperOf = (table: Table): Pupil | undefined =>
  table.length > 1 ? table[0] : undefined;

export interface SeatedGroup extends TeachingGroup {
  readonly tables: readonly Table[];
}

/** A skill done alone counts for its level, and one not yet done counts against. */
function scoreOf({ marks }: Pupil): number {
  const latest = [...new Map(marks.map((mark) => [mark.skill, mark])).values()];
  return sum(
    latest.map(({ mark, level = 1 }) => (mark === 'alone' ? level : mark === 'not-yet' ? -1 : 0)),
  );
}

/** Deals the pupils out, strongest first, so that each table has a helper and a mix. */
function dealt(pupils: readonly Pupil[], scores: ReadonlyMap<string, number>): Table[] {
  const rank = (pupil: Pupil): number => rankOf(standingOf(pupil) ?? 'count');
  const score = ({ id }: Pupil): number => scores.get(id) ?? 0;
  const ranked = [...pupils].sort((a, b) => rank(b) - rank(a) || score(b) - score(a));
  const count = Math.ceil(ranked.length / TABLE_SIZE);
  return range(0, count - 1).map((table) => ranked.filter((_, place) => place % count === table));
}

/**
 * Those who stayed keep their tables, and each newcomer joins the smallest, as its fifth if need be.
 * Nothing if that leaves a pupil alone or a table crowded.
 */
function kept(first: readonly Table[], pupils: readonly Pupil[]): Table[] | undefined {
  const tables = first
    .map((table) => table.flatMap(({ id }) => pupils.find((pupil) => pupil.id === id) ?? []))
    .filter(({ length }) => length > 0);
  if (tables.length === 0) return undefined;
  const stayed = new Set(tables.flat());
  for (const pupil of pupils.filter((pupil) => !stayed.has(pupil))) {
    tables.reduce((a, b) => (b.length < a.length ? b : a)).push(pupil);
  }
  return tables.every(({ length }) => length > 1 && length <= TABLE_SIZE + 1) ? tables : undefined;
}

/** The groups at their tables. Only marks from before the groups were made have a say. */
export function seatingOf(schoolClass: SchoolClass): SeatedGroup[] {
  const { whenGrouped } = schoolClass;
  const scores = new Map(whenGrouped.map((pupil) => [pupil.id, scoreOf(pupil)]));
  const first = groupsOf({ ...schoolClass, pupils: whenGrouped });
  return groupsOf(schoolClass).map((group, index) => ({
    ...group,
    tables:
      kept(dealt(first[index]?.pupils ?? [], scores), group.pupils) ?? dealt(group.pupils, scores),
  }));
}

/** Whether making the groups again would change a group or a seat. */
export function isOutdated(schoolClass: SchoolClass): boolean {
  const plan = (seated: SchoolClass): string =>
    JSON.stringify(
      seatingOf(seated).map(({ start, tables }) => [
        start,
        tables.map((table) => table.map(({ id }) => id)),
      ]),
    );
  const afresh = { grouping: freshGrouping(schoolClass), whenGrouped: schoolClass.pupils };
  return plan(schoolClass) !== plan({ ...schoolClass, ...afresh });
}
