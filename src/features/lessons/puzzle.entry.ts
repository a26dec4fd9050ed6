// Puzzles inside a lesson. The build has worked each one out, so the prover stays off the page.
import '../../exercises/ui/oware-exercise.ts';
import type { OwareExercise } from '../../exercises/ui/oware-exercise.ts';
import { keepIfSolved } from '../../pupil/ui/solved-puzzle.ts';
import type { OwareEvent } from '../../shared/ui/events.ts';
import { questionFrom, type PuzzleTable } from '../puzzles/model/table.ts';

for (const host of document.querySelectorAll<OwareExercise>('oware-exercise[data-puzzle]')) {
  const { puzzle = '', table = '' } = host.dataset;
  const exercise = questionFrom(JSON.parse(table) as PuzzleTable);
  host.round = { length: 1, deal: () => exercise };
  host.addEventListener('oware-attempt', (event) =>
    keepIfSolved(puzzle, event as OwareEvent<'oware-attempt'>),
  );
}
