import { type Standing, workOf } from '../../../exercises/model/standing.ts';
import { t } from '../../../shared/ui/words.ts';
import type { GroupWork, Programme } from '../model/period.ts';
import { lessonOf } from './lessons.ts';

export const groupNumber = (index: number): string => t('group-number', { number: index + 1 });

export const groupTitle = (group: Standing, index: number): string =>
  t('group-title', { number: index + 1, unit: t(`unit-${group}`) });

/** Gives a group its unit's colour. */
export const unitFor = (group: Standing): string => workOf(group).unit;

export const skillAtLevel = ({ skill, level }: Pick<GroupWork, 'skill' | 'level'>): string =>
  t('term-skill-level', { skill: t(`skill-${skill}`), level });

export function wholeClassTitle(programme: Exclude<Programme, { is: 'groups' }>): string {
  if (programme.is === 'missed') return t('term-missed');
  if (programme.is === 'check') return t(`term-check-${programme.form}`);
  return t('term-together', { lesson: lessonOf(programme.skill).title });
}
