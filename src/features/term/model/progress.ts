import type { Level, Skill } from '../../../exercises/model/skills.ts';
import { rankOf, type Standing, workOf } from '../../../exercises/model/standing.ts';
import { COURSE, unitOf } from '../../../exercises/model/units.ts';
import { itemAt } from '../../../shared/lists.ts';
import { firstSkillOf } from '../../record/index.ts';
import type { GroupWork } from './period.ts';
import type { Resumption } from './term.ts';

/** What a group has done with one skill since it was taught. */
export interface Study {
  readonly skill: Skill;
  readonly level: Level;
  /** When it was taught, or last reviewed, in periods held. */
  readonly since: number;
  readonly done: readonly GroupWork['does'][];
}

/** How far a group has come. */
export interface Progress {
  readonly group: Standing;
  readonly next: Skill;
  /** In a later term, its first lessons, which pass over what it can do. */
  readonly planned?: readonly Skill[];
  /** The latest last. There is always one. */
  readonly studies: readonly Study[];
  /** The day of group work from which it is ready for the next skill. */
  readonly readyOn: number;
  /** The last day of group work on which it had the teacher. */
  readonly turn: number;
}

/** What the check says that a group can do, for the days before its first turn with the teacher. */
const KNOWN: Record<Standing, Pick<Study, 'skill' | 'level'>> = {
  count: { skill: 'counting', level: 1 },
  add: { skill: 'number-bonds', level: 1 },
  tens: { skill: 'adding-to-20', level: 2 },
  multiply: { skill: 'column-adding', level: 2 },
  beyond: { skill: 'times-tables', level: 3 },
};

/** A skill that is behind a group, and is owed nothing. */
export const settled = (skill: Skill): Study => ({
  skill,
  level: 1,
  since: 0,
  done: ['practice', 'review'],
});

/** At the end of the course a group goes round the last unit again. */
export const skillAfter = (skill: Skill, planned: readonly Skill[] = []): Skill =>
  planned.find((other) => COURSE.indexOf(other) > COURSE.indexOf(skill)) ??
  COURSE[COURSE.indexOf(skill) + 1] ??
  firstSkillOf('beyond');

/** Lessons of its unit that the whole class has just had count as taught. */
function newGroup(group: Standing, together: readonly Study[]): Progress {
  const taught = together.filter(({ skill }) => unitOf(skill) === group);
  const known: Study = { ...settled(KNOWN[group].skill), ...KNOWN[group] };
  return {
    group,
    next: taught.reduce((_, { skill }) => skillAfter(skill), firstSkillOf(group)),
    studies: taught.length > 0 ? taught : [known],
    readyOn: 0,
    turn: 0,
  };
}

/** The skills of its unit that it has passed come back on spare days. */
export function resumed(group: Standing, resumptions: readonly Resumption[]): Progress {
  const planned = resumptions.filter((one) => one.group === group).map(({ skill }) => skill);
  const next = itemAt(planned, 0);
  const passed = COURSE.slice(COURSE.indexOf(firstSkillOf(group)), COURSE.indexOf(next));
  const fresh = newGroup(group, []);
  return {
    ...fresh,
    next,
    planned,
    studies: passed.length > 0 ? passed.map(settled) : fresh.studies,
  };
}

/**
 * Each new group takes up where its least advanced pupils left off. So one that keeps its unit
 * carries on, and if a lower group joins it, it goes back for them, a level higher than before.
 * `ever` has every group of the term so far, so that one that is made again carries on too.
 */
export const regrouped = (
  before: readonly Progress[],
  groups: readonly Standing[],
  ever: ReadonlyMap<Standing, Progress>,
  together: readonly Study[],
): Progress[] =>
  groups.map((group, index) => {
    const upToIt = before.filter((old) => rankOf(old.group) <= rankOf(group));
    const own = upToIt[upToIt.length - 1];
    if (!own) return ever.get(group) ?? newGroup(group, together);
    // With as many groups as before, each is mostly the one that had its number.
    const keepsNumber = index === 0 || before.length === groups.length;
    const least = (keepsNumber && upToIt[index]) || own;
    if (least.group === group) return least;
    const isInUnit = unitOf(least.next) === workOf(group).unit;
    const next = isInUnit ? least.next : firstSkillOf(group);
    if (own.group === group) return { ...own, next };
    // It has moved up, and owes the units below nothing.
    const first = COURSE.indexOf(firstSkillOf(group));
    const studies = own.studies.filter(({ skill }) => COURSE.indexOf(skill) >= first);
    if (studies.length > 0) return { ...own, group, next, studies };
    // The game has been played since, so its lessons need not hold up a new one.
    const played = together.map(({ skill }) => settled(skill));
    return ever.get(group) ?? newGroup(group, played);
  });
