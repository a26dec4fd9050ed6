import '../../exercises/ui/hands/oware-hands.ts';
import type { OwareExercise } from '../../exercises/ui/oware-exercise.ts';
import type { OwareGuide } from '../../exercises/ui/oware-guide.ts';
import { keepAids } from '../../pupil/ui/kept-aids.ts';
import { openLogbook } from '../../pupil/ui/logbook.ts';
import { lesson, startGuide, startQuestions } from './ui/cards.ts';
import { fetchLaterSteps } from './ui/later-steps.ts';
import { keepPlace } from './ui/lesson-place.ts';
import { playLesson } from './ui/player.ts';

const page = document.querySelector<HTMLElement>('.lesson[data-lesson]');

for (const card of document.querySelectorAll<OwareGuide>('oware-guide[data-move]')) {
  startGuide(card);
}
for (const card of document.querySelectorAll<OwareExercise>('oware-exercise[data-questions]')) {
  startQuestions(card);
}

if (page && lesson) {
  const cards = page.querySelectorAll<HTMLElement>('[data-activity]');
  const outline = { lesson, activities: Array.from(cards, (card) => card.dataset.activity ?? '') };
  keepPlace(page, outline, openLogbook());
  playLesson(page, outline, openLogbook());
} else keepAids(openLogbook());

void openLogbook().ready.then(() => requestAnimationFrame(fetchLaterSteps));
