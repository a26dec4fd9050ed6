import type { Level } from '../../../exercises/model/skills.ts';
import type { Standing } from '../../../exercises/model/standing.ts';
import { language, t } from '../../../shared/ui/words.ts';
import type { Day } from '../model/days.ts';
import type { Cell } from '../model/table.ts';

function dayFormat(options: Intl.DateTimeFormatOptions): (day: Day) => string {
  const format = new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' });
  return (day) => format.format(new Date(day));
}

export const shortDay = dayFormat({ day: 'numeric', month: 'short' });

export const longDay = dayFormat({ day: 'numeric', month: 'long', year: 'numeric' });

export const dayAndLevel = (
  { day, level }: { day: Day; level?: Level },
  format = shortDay,
): string => format(day) + (level ? `, ${t('record-level', { level })}` : '');

/** `index` counts from 0. */
export const groupName = (start: Standing, index: number): string =>
  t('group-title', { number: index + 1, unit: t(`unit-${start}`) });

/** In words, all that a cell shows by its shape and its badges. */
export const cellInWords = ({ shown, against, note }: Cell): string =>
  [
    shown ? `${t(`mark-${shown.mark}`)}, ${dayAndLevel(shown)}` : t('record-unmarked'),
    shown && shown.source !== 'teacher' && t('record-from-work'),
    against && t('record-disputed'),
    note && t('record-has-note'),
  ]
    .filter(Boolean)
    .join(', ');
