import { range } from '../../../../shared/lists.ts';
import { LANGUAGES } from '../../../../shared/messages/languages.ts';
import { calendarDay, type Day, DAY_MS } from '../days.ts';
import { wordsOf } from '../text.ts';

type Order = 'day-first' | 'month-first';

/** What a spreadsheet shows for a date that has lost its format: the days since 1900. */
const fromSerial = (days: number): Day =>
  new Date(Date.UTC(1899, 11, 30) + days * DAY_MS).toISOString().slice(0, 10);

/** The month that a word, such as "Mar" or "févr", begins in any of the site's languages. */
function monthNamed(word: string): number | undefined {
  const nameOf = (month: number, language: string): string =>
    new Date(2000, month - 1).toLocaleString(language, { month: 'long' });
  const months = range(1, 12).filter((month) =>
    LANGUAGES.some((language) => wordsOf(nameOf(month, language)).join().startsWith(word)),
  );
  return months.length === 1 ? months[0] : undefined;
}

const yearOf = (digits: string): number => Number(digits) + (digits.length === 2 ? 2000 : 0);

function readAs(text: string, order: Order): Day | undefined {
  const [first = '', second = '', third = ''] = text.match(/\d+/g) ?? [];
  if (/^[45]\d{4}$/.test(text)) return fromSerial(Number(text));
  const word = wordsOf(text).find((word) => /^\p{L}{3,}$/u.test(word));
  if (word) {
    const [year, date] = first.length === 4 ? [first, second] : [second, first];
    return calendarDay(yearOf(year), monthNamed(word) ?? 0, Number(date));
  }
  if (!third) return undefined;
  if (first.length === 4) return calendarDay(Number(first), Number(second), Number(third));
  const [date, month] = order === 'day-first' ? [first, second] : [second, first];
  return calendarDay(yearOf(third), Number(month), Number(date));
}

/**
 * A spreadsheet saves dates back in its own order. The file's dates together may show which;
 * where they don't, a date such as 03/04/2026 is left unread and never guessed.
 */
export function readDates(dates: readonly string[]): Map<string, Day | undefined> {
  const both: Order[] = ['day-first', 'month-first'];
  const readable = dates.filter((text) => both.some((order) => readAs(text, order)));
  const fitting = both.filter((order) => readable.every((text) => readAs(text, order)));
  const dayIn = (text: string): Day | undefined => {
    const days = new Set((fitting.length > 0 ? fitting : both).map((order) => readAs(text, order)));
    return days.size === 1 ? [...days][0] : undefined;
  };
  return new Map(dates.map((text) => [text, dayIn(text)]));
}
