import type { Skill } from '../../../exercises/model/skills.ts';
import { COURSE } from '../../../exercises/model/units.ts';
import { firstSkillOf, groupsOf, type SchoolClass, skillsOpenTo } from '../../record/index.ts';
import type { Resumption } from './term.ts';

const runsToTheEnd = (skill: Skill, at: number, open: readonly Skill[]): boolean =>
  COURSE.length - COURSE.indexOf(skill) === open.length - at;

/** The gaps, as far as the skill from which the course can simply go on. */
function firstLessons(open: readonly Skill[]): readonly Skill[] {
  if (open.length === 0) return [firstSkillOf('beyond')];
  const onward = open.findIndex(runsToTheEnd);
  return onward < 0 ? open : open.slice(0, onward + 1);
}

/** Where each of a class's groups would go on from, by its marks. */
export const resumptionsOf = (schoolClass: SchoolClass): Resumption[] =>
  groupsOf(schoolClass).flatMap((group) =>
    firstLessons(skillsOpenTo(group)).map((skill) => ({ group: group.start, skill })),
  );
