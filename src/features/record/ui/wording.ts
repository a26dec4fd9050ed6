import type { Translate } from '../../../shared/messages/phrase.ts';
import { language } from '../../../shared/ui/words.ts';
import type { Day } from '../model/days.ts';
import type { Cell } from '../model/table.ts';

function dayFormat(options: Intl.DateTimeFormatOptions): (day: Day) => string {
  const format = new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' });
  return (day) => format.format(new Date(day));
}

export const shortDay = dayFormat({ day: 'numeric', month: 'short' });

export const longDay = dayFormat({ day: 'numeric', month: 'long', year: 'numeric' });

/** In words, all that a cell shows by its shape and its badges. */
export const cellInWords = (t: Translate, { shown, against, note }: Cell): string =>
  [
    shown ? `${t(`mark-${shown.mark}`)}, ${shortDay(shown.day)}` : t('record-unmarked'),
    shown && shown.source !== 'teacher' && t('record-from-work'),
    against && t('record-disputed'),
    note && t('record-has-note'),
  ]
    .filter(Boolean)
    .join(', ');
