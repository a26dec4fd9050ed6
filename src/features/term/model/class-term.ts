import type { Standing } from '../../../exercises/model/standing.ts';
import { range } from '../../../shared/lists.ts';
import { groupsOf, type SchoolClass } from '../../record/index.ts';
import { readTerm } from './address.ts';
import { calendarOf } from './calendar.ts';
import { resumptionsOf } from './resumptions.ts';
import { canMiss, lengthOf, type Term, withGroups, withMissed, withoutMissed } from './term.ts';

/** A term, and how many of its periods have been taught or missed. */
export interface TermSoFar {
  readonly term: Term;
  readonly gone: number;
  /** When the last of them went by. */
  readonly day?: string;
}

export const startsOf = (schoolClass: SchoolClass): Standing[] =>
  groupsOf(schoolClass).map(({ start }) => start);

export const sizesOf = (schoolClass: SchoolClass): Map<Standing, number> =>
  new Map(groupsOf(schoolClass).map(({ start, pupils }) => [start, pupils.length]));

/**
 * The term that a class keeps, with its present groups in the periods to come. A new check then
 * never changes the past, so long as this term's address is stored whenever `gone` is raised.
 */
export function termFor(schoolClass: SchoolClass): Term | undefined {
  const kept = schoolClass.term;
  if (!kept) return undefined;
  const term = withGroups(readTerm(kept.address).term, kept.gone + 1, startsOf(schoolClass));
  // A later term's start check may change who is in each group, and so what it needs first.
  const isUnbegun =
    term.resumptions.length > 0 &&
    calendarOf(term)
      .slice(0, kept.gone)
      .every(({ is }) => is !== 'groups');
  const resumptions = isUnbegun ? resumptionsOf(schoolClass) : [];
  return resumptions.length > 0 ? { ...term, resumptions } : term;
}

/** The next period to be held. There is none once the term is over. */
export const dueOf = ({ term, gone }: TermSoFar): number | undefined =>
  range(gone + 1, lengthOf(term)).find((number) => !term.missed.includes(number));

/**
 * How far a class has come. A check is given on another page, so its period goes
 * by with its first result: to look at its questions the evening before is not to give it.
 */
export function soFarFor(schoolClass: SchoolClass): TermSoFar | undefined {
  const [kept, term] = [schoolClass.term, termFor(schoolClass)];
  if (!kept || !term) return undefined;
  const soFar = { term, gone: kept.gone, day: kept.day };
  const due = calendarOf(term).find(({ number }) => number === dueOf(soFar));
  if (due?.is !== 'check') return soFar;
  const since = kept.day ?? kept.storedOn;
  const given = schoolClass.checks.find(({ form, day }) => form === due.form && day >= since);
  return given ? { term, gone: due.number, day: given.day } : soFar;
}

/** A period can be missed, or taken back, until a later one has been held. */
export const isOpen = ({ term, gone }: TermSoFar, number: number): boolean =>
  canMiss(term, number) && range(number, gone).every((since) => term.missed.includes(since));

export const missing = ({ term, gone }: TermSoFar, number: number): TermSoFar => ({
  term: withMissed(term, number),
  gone,
});

export const takingBack = ({ term, gone }: TermSoFar, number: number): TermSoFar => ({
  term: withoutMissed(term, number),
  gone: Math.min(gone, number - 1),
});
