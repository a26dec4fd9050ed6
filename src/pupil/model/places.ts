import { ofType, type PupilFact, type Share } from './facts.ts';

/**
 * How far a pupil has come in each activity of a lesson, by the activity's id. The furthest
 * counts and not the latest, so that an old tab or a second go takes nothing away.
 */
export function placesIn(work: readonly PupilFact[], lesson: string): Map<string, Share> {
  const places = new Map<string, Share>();
  for (const fact of ofType(work, 'activity')) {
    const { activity, done, of } = fact;
    if (fact.lesson === lesson && done >= (places.get(activity)?.done ?? 0)) {
      places.set(activity, { done, of });
    }
  }
  return places;
}

export const isComplete = (share: Share | undefined): boolean =>
  share !== undefined && share.done >= share.of;

/** The share of a lesson's activities that are finished, from 0 to 1. */
export const shareOfLesson = (work: readonly PupilFact[], lesson: string): number =>
  ofType(work, 'lesson')
    .filter((fact) => fact.lesson === lesson)
    .reduce((best, { done, of }) => Math.max(best, done / of), 0);

/** Each solved puzzle's id, with the best way in which it was solved. */
export function solvedPuzzles(work: readonly PupilFact[]): Map<string, 'alone' | 'helped'> {
  const solved = new Map<string, 'alone' | 'helped'>();
  for (const { puzzle, result } of ofType(work, 'puzzle')) {
    if (solved.get(puzzle) !== 'alone') solved.set(puzzle, result);
  }
  return solved;
}
