import type { Skill } from '../../../exercises/model/skills.ts';
import type { Standing } from '../../../exercises/model/standing.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { calendarOf } from './calendar.ts';
import { groupsAt, lengthOf, type Term, withMissed, withoutMissed } from './term.ts';
import { workOfKind } from './week-work.ts';

interface LostLesson {
  /** Of the group, as the groups stand at the term's end. */
  readonly number: number;
  readonly group: Standing;
  readonly skill: Skill;
}

/** The lessons that fit in a term with a period, and not without it. */
export function lessonsLost(term: Term, period: number): LostLesson[] {
  const planned = workOfKind(calendarOf(withoutMissed(term, period)), 'teach');
  const kept = workOfKind(calendarOf(withMissed(term, period)), 'teach');
  return groupsAt(term, lengthOf(term)).flatMap((group, index) =>
    planned
      .filter((lesson) => lesson.group === group)
      .slice(kept.filter((lesson) => lesson.group === group).length)
      .map(({ skill }) => ({ number: index + 1, group, skill })),
  );
}

export function missedCost(term: Term, period: number, t: Translate): string {
  const lost = lessonsLost(term, period).map(
    ({ number, group, skill }) =>
      `${t(`skill-${skill}`)} (${t('group-title', { number, unit: t(`unit-${group}`) })})`,
  );
  return lost.length > 0 ? t('periods-lost', { lessons: lost.join(', ') }) : t('periods-none-lost');
}
