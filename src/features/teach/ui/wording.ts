import type { Standing } from '../../../exercises/model/standing.ts';
import { t } from '../../../shared/ui/words.ts';
import type { Period } from '../../term/index.ts';
import type { Course, PeriodLesson } from '../model/lesson.ts';
import type { HeldPeriod } from '../model/today.ts';

type Work = PeriodLesson['own'];

const numberOf = (group: Standing, { work }: Pick<PeriodLesson, 'work'>): number =>
  work.findIndex((other) => other.group === group) + 1;

export const whoDoes = ({ group }: Work, lesson: Pick<PeriodLesson, 'work'>): string =>
  group
    ? t('group-title', { number: numberOf(group, lesson), unit: t(`unit-${group}`) })
    : t('teach-everyone');

const doing = (does: Work['does'], skill: string): string =>
  t('teach-does', { does: t(`term-does-${does}`), skill });

export const whatIsDone = ({ does, skill }: Work): string => doing(does, t(`skill-${skill}`));

export const whenIs = ({ week, day }: Period, name: string): string =>
  t('teach-when', { name, week, day });

/** Who has the teacher, and for what. */
export function summaryOf(period: HeldPeriod, course: Course): [who: string, what: string] {
  if (period.is === 'check') return [t('teach-everyone'), t(`term-check-${period.form}`)];
  if (period.is === 'groups') return [whoDoes(period.marked, period), whatIsDone(period.marked)];
  // As in the calendar, a lesson for everyone goes by its title.
  return [t('teach-everyone'), doing('teach', course[period.skill].title)];
}
