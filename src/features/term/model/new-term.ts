import type { Skill } from '../../../exercises/model/skills.ts';
import { COURSE } from '../../../exercises/model/units.ts';
import {
  dayOf,
  firstSkillOf,
  groupsOf,
  type SchoolClass,
  skillsOpenTo,
  type TeachingGroup,
} from '../../record/index.ts';
import { calendarOf } from './calendar.ts';
import { soFarFor, startsOf } from './class-term.ts';
import { type Resumption, type Term, USUAL_TERM, withGroups } from './term.ts';

/** A check this recent serves as the start check. */
const FORTNIGHT_MS = 14 * 24 * 60 * 60 * 1000;

/** A group's gaps, as far as the skill from which the course can simply go on. */
function firstLessons(group: TeachingGroup): Skill[] {
  const open = skillsOpenTo(group);
  if (open.length === 0) return [firstSkillOf('beyond')];
  const onward = open.findIndex(
    (skill, at) => COURSE.length - COURSE.indexOf(skill) === open.length - at,
  );
  return onward < 0 ? open : open.slice(0, onward + 1);
}

/** Once a class has had a term's opening lessons, each group can go on from what its marks show. */
export function resumptionsOf(schoolClass: SchoolClass): Resumption[] {
  const soFar = soFarFor(schoolClass);
  const toCome = soFar && calendarOf(soFar.term).slice(soFar.gone);
  if (!toCome || toCome.some(({ is }) => is === 'together')) return [];
  return groupsOf(schoolClass).flatMap((group) =>
    firstLessons(group).map((skill) => ({ group: group.start, skill })),
  );
}

/** A term for a class to begin: shaped like another, with the class's own groups if it has any. */
export function newTermFor(schoolClass: SchoolClass, like: Term, now: number): Term {
  const starts = startsOf(schoolClass);
  const isRecent = schoolClass.checks.some(({ day }) => day >= dayOf(now - FORTNIGHT_MS));
  const term = {
    ...like,
    edition: USUAL_TERM.edition,
    resumptions: resumptionsOf(schoolClass),
    missed: [],
    regroupings: [],
  };
  return { ...withGroups(term, 1, starts), isChecked: isRecent && starts.length > 0 };
}

/** Missed days and changes of groups are counted in periods, and fit only the term they were in. */
export function amended(term: Term, changes: Partial<Term>): Term {
  const next = { ...term, ...changes };
  const isSameSize = next.weeks === term.weeks && next.periods === term.periods;
  const isSameGroups = String(next.groups) === String(term.groups);
  return {
    ...next,
    missed: isSameSize ? term.missed : [],
    regroupings: isSameSize && isSameGroups ? term.regroupings : [],
  };
}
