// Giving a check. It is stored with its first result, under an id that is its day and its form, so
// no reload, second tap or second tab can make two.
import { type Form, FORMS, type Standing } from '../../../exercises/model/standing.ts';
import { itemAt } from '../../../shared/lists.ts';
import { type Day, DAY_MS } from './days.ts';
import type { ClassFact } from './facts.ts';
import { freshGrouping, groupingFact } from './groups.ts';
import { type Check, standingAt } from './placings.ts';
import type { Pupil } from './pupil.ts';
import type { SchoolClass } from './school-class.ts';

/** For so long, a teacher who comes to the check is taken to be going on with the last one. */
const DAYS_IN_HAND = 7;

const newCheck = (form: Form, day: Day): Check => ({ id: `${day}-${form}`, form, day });

/** The class's checks, and then those that could be begun today. */
export const checksOnOffer = ({ checks }: SchoolClass, today: Day): Check[] => [
  ...checks,
  ...FORMS.map((form) => newCheck(form, today)).filter(
    ({ id }) => !checks.some((check) => check.id === id),
  ),
];

/** The check that was asked for, or else a recent one, or else a new one of the next form. */
export function checkInHand(
  schoolClass: SchoolClass,
  today: Day,
  asked: { readonly id?: string; readonly form?: Form },
): Check {
  const named = checksOnOffer(schoolClass, today).find(({ id }) => id === asked.id);
  if (named) return named;
  const last = schoolClass.checks.filter(({ form }) => form === (asked.form ?? form)).pop();
  if (last && Date.parse(today) - Date.parse(last.day) < DAYS_IN_HAND * DAY_MS) return last;
  const next = itemAt(FORMS, last ? (FORMS.indexOf(last.form) + 1) % FORMS.length : 0);
  return newCheck(asked.form ?? next, today);
}

/** With no standing, it takes the pupil's result away. */
export const placing = (pupil: Pupil, check: Check, standing: Standing | null): ClassFact[] => [
  { type: 'placing', pupil: pupil.id, check: check.id, standing },
  // With every result, so that the check outlasts the undoing of any one.
  { type: 'check', check: check.id, form: check.form },
];

export const checkedPupils = ({ pupils }: SchoolClass, check: Check): Pupil[] =>
  pupils.filter((pupil) => standingAt(pupil, check));

/** Down the register from `after`, and round again: the first who is here and has no result. */
export function nextToCall(
  { pupils }: SchoolClass,
  check: Check,
  today: Day,
  after?: Pupil,
): Pupil | undefined {
  const from = after ? pupils.indexOf(after) + 1 : 0;
  return [...pupils.slice(from), ...pupils.slice(0, from)].find(
    (pupil) => !standingAt(pupil, check) && !pupil.absences.has(today),
  );
}

/** Makes the groups anew. A late result that leaves them as they are unseats nobody. */
export function finishing(schoolClass: SchoolClass): ClassFact[] {
  const fresh = freshGrouping(schoolClass);
  const isStored = String(fresh.starts) === String(schoolClass.grouping?.starts);
  const { checks, whenGrouped } = schoolClass;
  const isSeated = checks
    .slice(-1)
    .every((last) => whenGrouped.some((one) => standingAt(one, last)));
  return isStored && isSeated ? [] : [groupingFact(fresh)];
}
