import type { OwareExercise } from '../../exercises/ui/oware-exercise.ts';
import type { OwareGuide } from '../../exercises/ui/oware-guide.ts';
import { openLogbook } from '../../pupil/ui/logbook.ts';
import { startExercise, startGuide } from './ui/cards.ts';
import { keepPlace } from './ui/lesson-place.ts';

const page = document.querySelector<HTMLElement>('.lesson[data-lesson]');
const lesson = page?.dataset.lesson;

for (const card of document.querySelectorAll<OwareGuide>('oware-guide[data-move]')) {
  startGuide(card, lesson);
}
for (const card of document.querySelectorAll<OwareExercise>('oware-exercise[data-activity]')) {
  startExercise(card, lesson);
}

const carryOn = document.querySelector<HTMLElement>('.carry-on');
if (page && carryOn) keepPlace(page, openLogbook(), carryOn);
