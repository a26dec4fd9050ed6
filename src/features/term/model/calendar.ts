import type { Skill } from '../../../exercises/model/skills.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { groupDay } from './group-day.ts';
import type { Period, Programme } from './period.ts';
import { type Progress, regrouped, resumed, settled, type Study } from './progress.ts';
import { groupsAt, lengthOf, type Term } from './term.ts';

/** The board, sowing and capturing: enough to play. */
const THE_GAME: readonly Skill[] = ['counting', 'one-to-one', 'one-more'];

/** What the whole class does together, by its place among the periods held. */
function wholeClass({ isChecked, resumptions, weeks, periods }: Term): Map<number, Programme> {
  const opening: Programme[] =
    resumptions.length > 0 ? [] : THE_GAME.map((skill) => ({ is: 'together', skill }));
  if (!isChecked) opening.unshift({ is: 'check', form: 'start' });
  return new Map<number, Programme>([
    ...opening.map((programme, index) => [index + 1, programme] as const),
    [Math.ceil(weeks / 2) * periods, { is: 'check', form: 'middle' }],
  ]);
}

/**
 * Every period of a term, in order. Each is worked out from those before it alone, so a missed day
 * or a change of groups never alters the past.
 */
export function calendarOf(term: Term): Period[] {
  const [length, week, fixed] = [lengthOf(term), term.periods, wholeClass(term)];
  const taught = [...fixed].flatMap(([since, programme]): Study[] =>
    programme.is === 'together' ? [{ skill: programme.skill, level: 1, since, done: [] }] : [],
  );
  const together = taught.length > 0 ? taught : THE_GAME.map(settled);
  let groups: Progress[] = [];
  const ever = new Map(
    term.resumptions.map(({ group }) => [group, resumed(group, term.resumptions)]),
  );
  let [held, day] = [0, 0];

  function inGroups(number: number): Programme {
    groups = regrouped(groups, groupsAt(term, number), ever, together);
    const checks = range(1, groups.length).filter((later) => fixed.has(held + later));
    const round = groups.length + checks.length;
    const today = {
      held,
      day: ++day,
      left: length - 1 - number,
      week,
      round,
      isMovedOn: term.missed.includes(number - 1),
    };
    const turns = groups.map(({ turn }) => turn);
    const withTeacher = turns.indexOf(Math.min(...turns));
    const days = groups.map((group, index) => groupDay(group, today, index === withTeacher));
    groups = days.map(({ after }) => after);
    for (const own of groups) ever.set(own.group, own);
    const work = days.map((own) => own.work);
    return { is: 'groups', work, marked: itemAt(work, withTeacher) };
  }

  return range(1, length).map((number): Period => {
    const place = { number, week: Math.ceil(number / week), day: ((number - 1) % week) + 1 };
    if (number === length) return { is: 'check', form: 'end', ...place, seed: length };
    if (term.missed.includes(number)) return { is: 'missed', ...place, seed: held + 1 };
    held++;
    return { ...(fixed.get(held) ?? inGroups(number)), ...place, seed: held };
  });
}
