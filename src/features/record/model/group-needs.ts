import type { Skill } from '../../../exercises/model/skills.ts';
import { type Standing, workOf } from '../../../exercises/model/standing.ts';
import { COURSE, SKILLS_OF, unitOf } from '../../../exercises/model/units.ts';
import { itemAt } from '../../../shared/lists.ts';
import { rowsOf, type TeachingGroup } from './groups.ts';
import { type Cell, cellAt, type Row, tableOf } from './table.ts';

/** An earlier skill that some of a group can't yet do alone. */
export interface SkillGap {
  readonly skill: Skill;
  readonly rows: readonly Row[];
}

export const firstSkillOf = (start: Standing): Skill => SKILLS_OF[workOf(start).unit][0];

const countIn = (
  group: TeachingGroup,
  table: readonly Row[],
  holds: (row: Row) => unknown,
): number => rowsOf(group, table).filter(holds).length;

const isMostOf = ({ pupils }: TeachingGroup, count: number): boolean => count * 2 > pupils.length;

/** How many of a group can do a skill alone, at the group's level. */
export const sureOf = (group: TeachingGroup, skill: Skill, table: readonly Row[]): number =>
  countIn(group, table, (row) => {
    const { shown } = cellAt(row, skill);
    return shown?.mark === 'alone' && (shown.level ?? 1) >= workOf(group.start).level;
  });

/** The skills, from the group's unit on, that most of it is not sure of. */
export const skillsOpenTo = (
  group: TeachingGroup,
  table: readonly Row[] = tableOf(group, new Map()),
): Skill[] =>
  COURSE.slice(COURSE.indexOf(firstSkillOf(group.start))).filter(
    (skill) => !isMostOf(group, sureOf(group, skill, table)),
  );

/** The first of those. One that has been taught comes before the others of its unit. */
export function skillNeededBy(group: TeachingGroup, table: readonly Row[]): Skill {
  const open = skillsOpenTo(group, table);
  const [first = itemAt(COURSE, -1)] = open;
  const isTaught = (skill: Skill): boolean =>
    isMostOf(
      group,
      countIn(group, table, (row) => cellAt(row, skill).shown),
    );
  return open.find((skill) => unitOf(skill) === unitOf(first) && isTaught(skill)) ?? first;
}

/**
 * What to ask a group in its warm-ups: its gaps before the skill in hand, the commonest first.
 * With no table, it reads the teacher's marks and hand-ins, but no work from profiles.
 */
export function gapsOf(
  group: TeachingGroup,
  inHand: Skill = firstSkillOf(group.start),
  table: readonly Row[] = tableOf(group, new Map()),
): SkillGap[] {
  const rows = rowsOf(group, table);
  const lacks = ({ shown }: Cell): boolean => shown !== undefined && shown.mark !== 'alone';
  return COURSE.slice(0, COURSE.indexOf(inHand))
    .map((skill) => ({ skill, rows: rows.filter((row) => lacks(cellAt(row, skill))) }))
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => b.rows.length - a.rows.length);
}
