import { groupsOf, type SchoolClass } from '../../record/index.ts';
import {
  calendarOf,
  type Period,
  soFarFor,
  type Term,
  termAddress,
  withMissed,
} from '../../term/index.ts';

/** A period that is held, and so has something to show. */
export type HeldPeriod = Exclude<Period, { is: 'missed' }>;

/** What a class lacks before it has a lesson each day, in the order to see to it. */
export type Lack = 'class' | 'pupils' | 'check' | 'groups' | 'term';

export interface DayOfTerm {
  readonly is: 'in-term';
  readonly term: Term;
  readonly calendar: readonly Period[];
  /** The period that was taught or missed earlier today. */
  readonly done?: Period;
  /** There is none once the term is over. */
  readonly due?: HeldPeriod;
}

export type ClassDay = { readonly is: 'lacking'; readonly what: Lack } | DayOfTerm;

const isHeld = (period: Period): period is HeldPeriod => period.is !== 'missed';

function lackOf(schoolClass?: SchoolClass): Lack {
  if (!schoolClass) return 'class';
  if (schoolClass.pupils.length === 0) return 'pupils';
  // Groups follow from a check's first result, but are not ready until the teacher makes them.
  const isMidCheck = schoolClass.checks.length > 0 && !schoolClass.grouping;
  if (isMidCheck) return 'groups';
  return groupsOf(schoolClass).length === 0 ? 'check' : 'term';
}

/** Where a class stands on a day. Holidays that the calendar already knows of are passed over. */
export function todayOf(schoolClass: SchoolClass | undefined, day: string): ClassDay {
  const soFar = schoolClass && soFarFor(schoolClass);
  if (!soFar) return { is: 'lacking', what: lackOf(schoolClass) };
  const { term, gone } = soFar;
  const calendar = calendarOf(term);
  const done = soFar.day === day ? calendar[gone - 1] : undefined;
  return { is: 'in-term', term, calendar, done, due: calendar.slice(gone).find(isHeld) };
}

/**
 * The period to show. An address may name today's or the one that is due, so that Back works. Any
 * other is from an old bookmark or another class, and counts for nothing.
 */
export function periodToShow({ done, due }: DayOfTerm, named?: number): HeldPeriod | undefined {
  const period = [done, due].find((own) => own && own.number === named);
  if (period && isHeld(period)) return period;
  return done ? undefined : due;
}

interface TermFact {
  readonly type: 'term';
  readonly address: string;
  readonly gone: number;
}

/** Only the period that is due can go by, so doing it twice stores nothing more. */
const goingBy = ({ due }: DayOfTerm, { number }: Period, term: Term): TermFact[] =>
  number === due?.number ? [{ type: 'term', address: termAddress(term), gone: number }] : [];

export const taught = (today: DayOfTerm, period: Period): TermFact[] =>
  goingBy(today, period, today.term);

export const missed = (today: DayOfTerm, period: Period): TermFact[] =>
  goingBy(today, period, withMissed(today.term, period.number));
