import { dayOf, type SchoolClass } from '../../record/index.ts';
import { calendarOf } from './calendar.ts';
import { soFarFor, startsOf } from './class-term.ts';
import { resumptionsOf } from './resumptions.ts';
import { type Resumption, type Term, USUAL_TERM, withGroups } from './term.ts';

/** A check this recent serves as the start check. */
const FORTNIGHT_MS = 14 * 24 * 60 * 60 * 1000;

/** There are none until the class has had a term's opening lessons. */
export function resumptionsOpenTo(schoolClass: SchoolClass): Resumption[] {
  const soFar = soFarFor(schoolClass);
  const toCome = soFar && calendarOf(soFar.term).slice(soFar.gone);
  return toCome?.every(({ is }) => is !== 'together') ? resumptionsOf(schoolClass) : [];
}

/** A term for a class to begin: shaped like another, with the class's own groups if it has any. */
export function newTermFor(schoolClass: SchoolClass, like: Term, now: number): Term {
  const starts = startsOf(schoolClass);
  const isRecent = schoolClass.checks.some(({ day }) => day >= dayOf(now - FORTNIGHT_MS));
  const term = {
    ...like,
    edition: USUAL_TERM.edition,
    resumptions: resumptionsOpenTo(schoolClass),
    missed: [],
    regroupings: [],
  };
  return { ...withGroups(term, 1, starts), isChecked: isRecent && starts.length > 0 };
}

/** Missed days and changes of groups are counted in periods, and fit only the term they were in. */
export function amended(term: Term, changes: Partial<Term>): Term {
  const next = { ...term, ...changes };
  const isSameSize = next.weeks === term.weeks && next.periods === term.periods;
  const isSameGroups = String(next.groups) === String(term.groups);
  return {
    ...next,
    missed: isSameSize ? term.missed : [],
    regroupings: isSameSize && isSameGroups ? term.regroupings : [],
  };
}
