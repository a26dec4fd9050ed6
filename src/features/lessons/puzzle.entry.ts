import type { OwareExercise } from '../../exercises/ui/oware-exercise.ts';
import { keepRound } from '../../pupil/ui/kept-cards.ts';
import { keepIfSolved, reopened } from '../../pupil/ui/solved-puzzle.ts';
import { t } from '../../shared/ui/words.ts';
import {
  friendButton,
  friendLink,
  puzzleOf,
  puzzleRound,
  type StockPuzzle,
} from '../puzzles/index.ts';
import { caughtUp, lesson, reachedIn } from './ui/cards.ts';

// A lesson that stands alone in a platform's zip has no way home, and no maker either.
const home = document.querySelector<HTMLAnchorElement>('.leave')?.href;

for (const card of document.querySelectorAll<OwareExercise>('oware-exercise[data-puzzle]')) {
  const { puzzle = '', stock: written = '' } = card.dataset;
  const stock = JSON.parse(written) as StockPuzzle;
  const posed = puzzleOf(stock);
  const round = puzzleRound(posed, stock.level);
  if (home) card.aside = friendButton(new URL(friendLink(posed.game), home).href, t);
  keepIfSolved(card, puzzle);
  if (!lesson) card.round = round;
  else {
    // A puzzle's hints follow it between the lesson and the path.
    keepRound(card, `puzzle ${puzzle}`, round, (stored, work) => {
      const reached = reachedIn(work, card);
      return reached === 0 ? reopened(puzzle, stored, work) : caughtUp(stored, reached);
    });
  }
}
