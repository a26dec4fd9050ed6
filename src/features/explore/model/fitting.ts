// Which investigations fit a child or a group. None of this loads an investigation.

import type { Skill } from '../../../exercises/model/skills.ts';
import { rankOf, type Standing } from '../../../exercises/model/standing.ts';
import { SKILLS_OF, unitOf, UNITS } from '../../../exercises/model/units.ts';
import { itemAt } from '../../../shared/lists.ts';

interface Needing {
  readonly skill: Skill;
}

/** Those of the units below a standing. They come in the course's order, and leave hardest first. */
const below = <T extends Needing>(all: readonly T[], standing: Standing): T[] =>
  all.filter(({ skill }) => rankOf(unitOf(skill)) < rankOf(standing)).reverse();

/** The first week goes to learning the game. */
const FIRST_WEEK = 2;
const WEEKS_BEFORE_AGAIN = 6;

/** Each has its own week in six, so no change of groups repeats it. The first unit's group has none. */
export function forWeek<T extends Needing>(
  all: readonly T[],
  group: Standing,
  week: number,
): T | undefined {
  const turn = (week - FIRST_WEEK) % WEEKS_BEFORE_AGAIN;
  return below(all, group).find((one) => all.indexOf(one) % WEEKS_BEFORE_AGAIN === turn);
}

/** A child is ahead once a unit is finished, or the whole check was right. Hardest first. */
export function forChild<T extends Needing>(
  all: readonly T[],
  learnt: readonly Skill[],
  standing?: Standing,
): T[] {
  if (standing === 'beyond') return below(all, standing);
  const finished = UNITS.filter((unit) => SKILLS_OF[unit].every((skill) => learnt.includes(skill)));
  if (finished.length === 0) return [];
  const furthest = rankOf(itemAt(finished, -1));
  return all
    .filter(({ skill }) => rankOf(unitOf(skill)) <= furthest || learnt.includes(skill))
    .reverse();
}
