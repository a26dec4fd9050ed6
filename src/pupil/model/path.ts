import { FIRST_EDITION_OF, type Skill } from '../../exercises/model/skills.ts';
import { unitOf } from '../../exercises/model/units.ts';
import { ofType, type PupilFact } from './facts.ts';
import { isMastered, levelOf, MASTERY_LEVEL } from './mastery.ts';
import { shareOfLesson } from './places.ts';

/** A lesson on the path, and the skill that it teaches. */
export interface Stop {
  readonly lesson: string;
  readonly skill: Skill;
}

export type Headway = 'new' | 'started' | 'done' | 'mastered';

export type NextStep =
  ({ readonly to: 'start' | 'new' | 'carry-on' | 'practise' } & Stop) | { readonly to: 'mix' };

const isDone = (work: readonly PupilFact[], { lesson }: Stop): boolean =>
  shareOfLesson(work, lesson) >= 1;

export function headwayAt(work: readonly PupilFact[], stop: Stop): Headway {
  if (isMastered(work, stop.skill)) return 'mastered';
  if (isDone(work, stop)) return 'done';
  return ofType(work, 'activity').some(({ lesson }) => lesson === stop.lesson) ? 'started' : 'new';
}

/** The lesson last worked on. */
export const lastStop = (work: readonly PupilFact[], course: readonly Stop[]): Stop | undefined =>
  course.find(({ lesson }) => lesson === ofType(work, 'activity').at(-1)?.lesson);

/** The course from the unit where the child's own check placed them, or else all of it. */
export function courseFromPlacing(work: readonly PupilFact[], course: readonly Stop[]): Stop[] {
  const unit = ofType(work, 'placed').at(-1)?.unit;
  return course.slice(
    Math.max(
      0,
      course.findIndex(({ skill }) => unitOf(skill) === unit),
    ),
  );
}

/** A check leads the way only until the child has worked in a lesson. */
function isJustPlaced(work: readonly PupilFact[]): boolean {
  const lastOf = (type: 'placed' | 'activity'): number => ofType(work, type).at(-1)?.order ?? -1;
  return lastOf('placed') > lastOf('activity');
}

const editionOf = ({ skill }: Stop): number => FIRST_EDITION_OF[skill];

/** The one thing to do next: finish a lesson, practise it, master it in a mix, start another. */
export function nextStep(work: readonly PupilFact[], course: readonly Stop[]): NextStep {
  const having = (...wanted: Headway[]): Stop[] =>
    course.filter((stop) => wanted.includes(headwayAt(work, stop)));

  const open = having('new', 'started');
  const goTo = (stop: Stop): NextStep => ({
    to: headwayAt(work, stop) === 'new' ? 'start' : 'carry-on',
    ...stop,
  });

  const placed =
    isJustPlaced(work) && courseFromPlacing(work, course).find((stop) => open.includes(stop));
  if (placed) return goTo(placed);

  const last = lastStop(work, course);
  if (last && headwayAt(work, last) === 'started') return { to: 'carry-on', ...last };

  // A child who finished the course before it grew hears of the new lessons first.
  const cameLater = (stop: Stop): boolean => !!last && editionOf(stop) > editionOf(last);
  const [first] = open;
  if (first && course.every((stop) => cameLater(stop) === open.includes(stop))) {
    return { to: 'new', ...first };
  }

  const finished = having('done');
  const shaky = finished.find(({ skill }) => levelOf(work, skill) < MASTERY_LEVEL);
  if (shaky) return { to: 'practise', ...shaky };

  // A mix needs two skills, so the first waits for the second.
  if (finished.length > 0 && having('done', 'mastered').length > 1) return { to: 'mix' };

  // A child who began in the middle goes on from there, and comes to the gaps last. But lessons
  // that came after the child had passed their place were not skipped.
  const behind = open.filter((stop) => last && course.indexOf(stop) < course.indexOf(last));
  const ahead = behind.every(cameLater) ? first : (open[behind.length] ?? first);
  return ahead ? goTo(ahead) : { to: 'mix' };
}
