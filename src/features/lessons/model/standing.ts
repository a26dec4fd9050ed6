import { ofType, type PupilFact } from '../../../pupil/model/facts.ts';
import { isComplete, placesIn, shareOfLesson } from '../../../pupil/model/places.ts';

/** A lesson's id, and those of its activities in order. */
export interface Outline {
  readonly lesson: string;
  readonly activities: readonly string[];
}

export function unfinishedIn(work: readonly PupilFact[], outline: Outline): string[] {
  const places = placesIn(work, outline.lesson);
  return outline.activities.filter((activity) => !isComplete(places.get(activity)));
}

/** The step to carry on with. A lesson that is new or finished has none, and opens at its start. */
export function placeToResume(work: readonly PupilFact[], outline: Outline): string | undefined {
  const { lesson, activities } = outline;
  const last = ofType(work, 'activity')
    .filter((fact) => fact.lesson === lesson)
    .pop();
  if (!last) return undefined;
  if (shareOfLesson(work, lesson) >= 1) {
    // Its game comes after the finish, and the child may have been called away from it.
    return ofType(work, 'in-progress').at(-1)?.key === `lesson ${lesson} game` ? 'game' : undefined;
  }
  const unfinished = unfinishedIn(work, outline);
  // A child who jumped ahead goes on from there, and comes to the gaps last.
  const ahead = activities.slice(Math.max(0, activities.indexOf(last.activity)));
  return unfinished.find((activity) => ahead.includes(activity)) ?? unfinished[0];
}
