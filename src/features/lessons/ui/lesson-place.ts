import type { OwareExercise } from '../../../exercises/ui/oware-exercise.ts';
import type { Logbook } from '../../../pupil/model/logbook.ts';
import { shareOfLesson } from '../../../pupil/model/places.ts';
import type { OwareEvent } from '../../../shared/ui/events.ts';
import { type Outline, unfinishedIn } from '../model/standing.ts';

function isCheckPassed(card: HTMLElement): boolean {
  if (card.dataset.activity !== 'check') return false;
  const { round, state } = card as OwareExercise;
  return state.results.filter((result) => result === 'alone').length === round?.length;
}

/** Stores how far each of a lesson's activities has come, and how far the whole lesson has. */
export function keepPlace(page: HTMLElement, outline: Outline, logbook: Logbook): void {
  const { lesson } = outline;
  const of = outline.activities.length;

  page.addEventListener('oware-progress', (event) => {
    const card = (event.target as Element).closest<HTMLElement>('[data-activity]');
    const activity = card?.dataset.activity;
    if (!activity) return;
    const share = (event as OwareEvent<'oware-progress'>).detail;
    void logbook.add({ type: 'activity', lesson, activity, ...share });
    if (isCheckPassed(card)) void logbook.add({ type: 'lesson', lesson, done: of, of });
  });

  // Not tied to the event, since a lesson may be finished between two tabs or by claiming work.
  let tallied = '';
  logbook.subscribe(() => {
    const { work, pupil } = logbook;
    const done = of - unfinishedIn(work, outline).length;
    const tally = `${pupil} ${done}`;
    if (tally === tallied || done / of <= shareOfLesson(work, lesson)) return;
    tallied = tally;
    void logbook.add({ type: 'lesson', lesson, done, of });
  });
}
