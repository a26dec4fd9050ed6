import { enrolled } from '../../exercises/ui/enrolment.ts';
import '../../exercises/ui/oware-exercise.ts';
import type { OwareExercise } from '../../exercises/ui/oware-exercise.ts';
import { roundFrom, type QuestionsData } from '../../exercises/model/activity.ts';

// By then every script on the page has enrolled its kinds.
document.addEventListener('DOMContentLoaded', () => {
  for (const host of document.querySelectorAll<OwareExercise>('oware-exercise[data-questions]')) {
    host.round = roundFrom(JSON.parse(host.dataset.questions ?? '') as QuestionsData, enrolled);
  }
});
