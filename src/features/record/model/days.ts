/** A date on the teacher's calendar, as 2026-03-09. */
export type Day = string;

export const DAY_MS = 24 * 60 * 60 * 1000;

const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** The day of a moment, in the device's time zone. */
export function dayOf(time: number): Day {
  const date = new Date(time);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export function isDay(text: string): boolean {
  const date = new Date(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && date.toJSON()?.startsWith(text) === true;
}

export function calendarDay(year: number, month: number, date: number): Day | undefined {
  const day = `${year}-${twoDigits(month)}-${twoDigits(date)}`;
  return isDay(day) ? day : undefined;
}
