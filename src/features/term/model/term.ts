import { type Edition, LATEST_EDITION } from '../../../exercises/model/editions.ts';
import type { Skill } from '../../../exercises/model/skills.ts';
import type { Standing } from '../../../exercises/model/standing.ts';
import { ascending } from '../../../shared/lists.ts';
import type { Limits } from '../../print/index.ts';

/** The shortest term has group work between its checks, and the longest prints on two pages. */
export const WEEKS: Limits = { min: 6, max: 15, usual: 12 };
export const PERIODS: Limits = { min: 2, max: 5, usual: 5 };

export interface Regrouping {
  /** The number of the first period with these groups. */
  readonly from: number;
  readonly groups: readonly Standing[];
}

/** One of a group's first lessons in a later term. The course goes on from the last of them. */
export interface Resumption {
  readonly group: Standing;
  readonly skill: Skill;
}

/** All that a calendar is worked out from. It holds no names. */
export interface Term {
  /** Of its questions. */
  readonly edition: Edition;
  readonly weeks: number;
  /** In a week. */
  readonly periods: number;
  /** At the start: the lowest standing in each, rising. */
  readonly groups: readonly Standing[];
  /** The class has just had the start check, so the calendar passes over it. */
  readonly isChecked: boolean;
  /** With any, the class knows the game, and the calendar passes over its opening lessons. */
  readonly resumptions: readonly Resumption[];
  /** Numbers of periods, rising. */
  readonly missed: readonly number[];
  /** Earliest first. */
  readonly regroupings: readonly Regrouping[];
}

export const USUAL_TERM: Term = {
  edition: LATEST_EDITION,
  weeks: WEEKS.usual,
  periods: PERIODS.usual,
  groups: ['count', 'add'],
  isChecked: false,
  resumptions: [],
  missed: [],
  regroupings: [],
};

export const lengthOf = ({ weeks, periods }: Pick<Term, 'weeks' | 'periods'>): number =>
  weeks * periods;

/** The last period is the end check, which has no later day to move to. */
export const canMiss = (term: Term, number: number): boolean =>
  number >= 1 && number < lengthOf(term);

export const withoutMissed = (term: Term, number: number): Term => ({
  ...term,
  missed: term.missed.filter((other) => other !== number),
});

/** Doing it twice is the same as once. A period that can't be missed leaves the term as it is. */
export const withMissed = (term: Term, number: number): Term =>
  canMiss(term, number)
    ? { ...term, missed: ascending([...withoutMissed(term, number).missed, number]) }
    : term;

export const groupsAt = ({ groups, regroupings }: Term, number: number): readonly Standing[] =>
  regroupings.filter(({ from }) => from <= number).pop()?.groups ?? groups;

/** These groups hold from a period to the end. The periods before it stay as they were. */
export function withGroups(term: Term, from: number, groups: readonly Standing[]): Term {
  if (groups.length === 0 || from > lengthOf(term)) return term;
  if (from <= 1) return { ...term, groups, regroupings: [] };
  const earlier = term.regroupings.filter((regrouping) => regrouping.from < from);
  const isSame = String(groupsAt(term, from - 1)) === String(groups);
  return { ...term, regroupings: isSame ? earlier : [...earlier, { from, groups }] };
}
