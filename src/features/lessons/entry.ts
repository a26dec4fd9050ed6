// Gives each activity on the page the move or the questions that the build wrote on it.
import '../../exercises/ui/oware-exercise.ts';
import '../../exercises/ui/oware-guide.ts';
import {
  type GuideData,
  moveFrom,
  type QuestionsData,
  roundFrom,
} from '../../exercises/model/activity.ts';
import { KINDS } from '../../exercises/model/catalogue.ts';
import type { OwareExercise } from '../../exercises/ui/oware-exercise.ts';
import type { OwareGuide } from '../../exercises/ui/oware-guide.ts';
import { openLogbook } from '../../pupil/ui/logbook.ts';
import { keepIfSolved } from '../../pupil/ui/solved-puzzle.ts';
import type { OwareEvent } from '../../shared/ui/events.ts';
import { puzzleOf, puzzleRound, type StockPuzzle } from '../puzzles/index.ts';
import { keepPlace } from './ui/lesson-place.ts';

for (const host of document.querySelectorAll<OwareGuide>('oware-guide[data-move]')) {
  host.move = moveFrom(JSON.parse(host.dataset.move ?? '') as GuideData);
}

for (const host of document.querySelectorAll<OwareExercise>('oware-exercise[data-questions]')) {
  host.round = roundFrom(JSON.parse(host.dataset.questions ?? '') as QuestionsData, KINDS);
}

for (const host of document.querySelectorAll<OwareExercise>('oware-exercise[data-puzzle]')) {
  const stock = JSON.parse(host.dataset.stock ?? '') as StockPuzzle;
  host.round = puzzleRound(puzzleOf(stock), stock.level);
  host.addEventListener('oware-attempt', (event) =>
    keepIfSolved(host.dataset.puzzle ?? '', event as OwareEvent<'oware-attempt'>),
  );
}

const lesson = document.querySelector<HTMLElement>('.lesson[data-lesson]');
const carryOn = document.querySelector<HTMLElement>('.carry-on');
if (lesson && carryOn) keepPlace(lesson, openLogbook(), carryOn);
