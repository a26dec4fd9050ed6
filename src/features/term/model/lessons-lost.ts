import type { Skill } from '../../../exercises/model/skills.ts';
import type { Standing } from '../../../exercises/model/standing.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { calendarOf } from './calendar.ts';
import { groupsAt, lengthOf, type Term } from './term.ts';
import { workOfKind } from './week-work.ts';

interface LostLesson {
  /** Of the group, as the groups stand at the term's end. */
  readonly number: number;
  readonly group: Standing;
  readonly skill: Skill;
}

/** The lessons that would fit in a term if no day were missed, and now don't. */
export function lessonsLost(term: Term): LostLesson[] {
  const planned = workOfKind(calendarOf({ ...term, missed: [] }), 'teach');
  const kept = workOfKind(calendarOf(term), 'teach');
  return groupsAt(term, lengthOf(term)).flatMap((group, index) =>
    planned
      .filter((lesson) => lesson.group === group)
      .slice(kept.filter((lesson) => lesson.group === group).length)
      .map(({ skill }) => ({ number: index + 1, group, skill })),
  );
}

/** What all of a term's missed days cost, since one alone may cost nothing and two a lesson. */
export function missedCost(term: Term, t: Translate): string {
  const lost = lessonsLost(term).map(
    ({ number, group, skill }) =>
      `${t(`skill-${skill}`)} (${t('group-title', { number, unit: t(`unit-${group}`) })})`,
  );
  return lost.length > 0 ? t('periods-lost', { lessons: lost.join(', ') }) : t('periods-none-lost');
}
