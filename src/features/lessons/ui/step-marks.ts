import type { PupilFact } from '../../../pupil/model/facts.ts';
import { shareOfLesson } from '../../../pupil/model/places.ts';
import { END } from '../model/player.ts';
import { type Outline, unfinishedIn } from '../model/standing.ts';

/** Fills in the bar's seeds, the list of steps and the end. The marks are there, for CSS to show. */
export function markSteps(
  work: readonly PupilFact[],
  outline: Outline,
  { steps, at }: { readonly steps: readonly string[]; readonly at: number },
): void {
  const unfinished = unfinishedIn(work, outline);
  for (const mark of document.querySelectorAll<HTMLElement>('[data-marks]')) {
    const id = mark.dataset.marks ?? '';
    // A picture and a game have nothing to finish, so it is enough to have passed them.
    const isDone = outline.activities.includes(id)
      ? !unfinished.includes(id)
      : steps.indexOf(id) < at;
    mark.toggleAttribute('data-sown', isDone);
    mark.setAttribute('aria-current', id === steps[at] ? 'step' : 'false');
  }
  const end = document.querySelector(`[data-step=${END}]`);
  end?.toggleAttribute('data-finished', shareOfLesson(work, outline.lesson) >= 1);
  end?.toggleAttribute('data-gaps', unfinished.length > 0);
  document.querySelector('[data-do=step-back]')?.setAttribute('aria-disabled', String(at === 0));
}
