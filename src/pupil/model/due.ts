import type { Level, Skill } from '../../exercises/model/skills.ts';
import type { PupilFact } from './facts.ts';
import { answersIn, isMastered, levelOf } from './mastery.ts';

/** The better a skill is known, the more days it can rest. */
const REST: Readonly<Record<Level | 'mastered', number>> = { 1: 1, 2: 2, 3: 4, mastered: 7 };

const DAY_MS = 24 * 60 * 60 * 1000;

const midnightOf = (time: number): number => new Date(time).setHours(0, 0, 0, 0);

/** The skills that have had their rest, the most overdue first. */
export function dueSkills(
  work: readonly PupilFact[],
  skills: readonly Skill[],
  now: number,
): Skill[] {
  function daysOverdue(skill: Skill): number {
    const last = answersIn(work, skill).at(-1);
    if (!last) return -1;
    // An answer that is dated ahead, by a wrong clock, must not rest until that date.
    const days = Math.round(Math.abs(midnightOf(now) - midnightOf(last.at)) / DAY_MS);
    const standing = isMastered(work, skill) ? 'mastered' : levelOf(work, skill);
    return days - REST[last.result === 'alone' ? standing : 1];
  }
  return skills
    .filter((skill) => daysOverdue(skill) >= 0)
    .sort((a, b) => daysOverdue(b) - daysOverdue(a));
}
