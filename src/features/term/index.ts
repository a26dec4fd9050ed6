export { termAddress } from './model/address.ts';
export { calendarOf } from './model/calendar.ts';
export { soFarFor } from './model/class-term.ts';
export { missedCost } from './model/lessons-lost.ts';
export type { GroupWork, Period } from './model/period.ts';
export { canMiss, type Term, withMissed } from './model/term.ts';
