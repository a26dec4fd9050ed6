import type { Level, Skill } from '../../../../exercises/model/skills.ts';
import { rankOf, type Standing, workOf } from '../../../../exercises/model/standing.ts';
import { COURSE, SKILLS_OF, type Unit, unitOf, UNITS } from '../../../../exercises/model/units.ts';
import { itemAt } from '../../../../shared/lists.ts';
import type { HeldCheck } from '../held-checks.ts';
import { standingOf } from '../placings.ts';
import { type Cell, cellAt, type Row } from '../table.ts';
import { resultsOf } from './growth.ts';

/** As many as fit a sixth of a page. */
const MOST_SAID = 3;

export interface SkillAt {
  readonly skill: Skill;
  /** Missing where the mark doesn't say. */
  readonly level?: Level;
}

/** What a family is told of one child. It holds nothing that the child can't do. */
export interface Attainment {
  readonly standing?: Standing;
  readonly hasMovedUp: boolean;
  /** Has a mark in that unit, and is not in a group that starts lower. */
  readonly hasBegun: boolean;
  /** The highest unit that the latest check showed, unless the teacher has since moved them back. */
  readonly passed?: Unit;
  /** Furthest in the course first. */
  readonly alone: readonly SkillAt[];
  readonly helped: readonly SkillAt[];
  readonly next: Required<SkillAt>;
  /** Where little else is said, and nothing of that skill. */
  readonly tellsNext: boolean;
}

/** A stumble at a harder level takes nothing from an easier one. */
function doneAlone({ skill, shown, history }: Cell): SkillAt[] {
  if (shown?.mark === 'alone') return [{ skill, level: shown.level }];
  let lowestStumble: number = shown?.level ?? 1;
  for (const { mark, level } of history.filter(({ source }) => source === 'teacher')) {
    if (!mark) break;
    if (mark === 'alone' && (level ?? 1) < lowestStumble) return [{ skill, level }];
    lowestStumble = Math.min(lowestStumble, level ?? 1);
  }
  return [];
}

/** To pass a unit of the check shows these too, so beside it they would repeat it or deny it. */
const isShownBy = (passed: Unit | undefined, { skill, level = 1 }: SkillAt): boolean =>
  passed !== undefined &&
  (rankOf(unitOf(skill)) < rankOf(passed) ||
    skill === 'one-more' ||
    (skill === 'adding-to-20' && level === 1));

/** In the pupil's unit: the first skill that is not yet sure, or else the one after the last marked. */
function nextFor(row: Row, passed?: Unit, furthest?: Skill): Required<SkillAt> {
  const { unit, level } = workOf(standingOf(row.pupil) ?? (furthest ? unitOf(furthest) : 'count'));
  const cells = SKILLS_OF[unit]
    .filter((skill) => !isShownBy(passed, { skill, level: 2 }))
    .map((skill) => cellAt(row, skill));
  const after = cells.map(({ shown }) => Boolean(shown)).lastIndexOf(true) + 1;
  const { skill, shown } =
    cells.find(({ shown }) => shown && shown.mark !== 'alone') ?? cells[after] ?? itemAt(cells, -1);
  const next = { skill, level: shown?.level ?? level };
  return isShownBy(passed, next) ? { skill, level: 2 } : next;
}

export function attainmentOf(
  row: Row,
  checks: readonly HeldCheck[],
  isAheadOfGroup = false,
): Attainment {
  const results = resultsOf(row.pupil, checks);
  const [latest, standing] = [results[results.length - 1], standingOf(row.pupil)];
  const shownRank = latest && standing ? Math.min(rankOf(latest), rankOf(standing)) : 0;
  const passed = UNITS[shownRank - 1];

  const cells = COURSE.map((skill) => cellAt(row, skill))
    .filter(({ shown }) => shown)
    .reverse();
  const room = MOST_SAID - (passed ? 1 : 0);
  const isNews = (done: SkillAt): boolean => !isShownBy(passed, done);
  const alone = cells.flatMap(doneAlone).filter(isNews).slice(0, room);
  const helped = cells
    .filter((cell) => cell.shown?.mark === 'helped' && doneAlone(cell).length === 0)
    .map(({ skill, shown }) => ({ skill, level: shown?.level }))
    .filter(isNews)
    .slice(0, room - alone.length);
  const next = nextFor(row, passed, cells[0]?.skill);
  return {
    standing,
    hasMovedUp: results.slice(0, 1).some((first) => rankOf(first) < shownRank),
    hasBegun: !isAheadOfGroup && cells.some(({ skill }) => unitOf(skill) === standing),
    passed,
    alone,
    helped,
    next,
    tellsNext:
      helped.length === 0 &&
      alone.length < room &&
      alone.every(({ skill }) => skill !== next.skill),
  };
}
