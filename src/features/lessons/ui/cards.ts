// Gives each activity the move or the questions that the build wrote on it.
import '../../../exercises/ui/oware-exercise.ts';
import '../../../exercises/ui/oware-guide.ts';
import {
  type GuideData,
  moveFrom,
  type QuestionsData,
  roundFrom,
} from '../../../exercises/model/activity.ts';
import { KINDS } from '../../../exercises/model/catalogue.ts';
import { guideBegun } from '../../../exercises/model/guide/state.ts';
import type { Round } from '../../../exercises/model/round.ts';
import { roundBegun } from '../../../exercises/model/round-state.ts';
import type { OwareExercise } from '../../../exercises/ui/oware-exercise.ts';
import type { OwareGuide } from '../../../exercises/ui/oware-guide.ts';
import type { PupilFact } from '../../../pupil/model/facts.ts';
import { placesIn } from '../../../pupil/model/places.ts';
import { keepMove, keepRound } from '../../../pupil/ui/kept-cards.ts';
import { keepIfSolved, reopened } from '../../../pupil/ui/solved-puzzle.ts';
import { puzzleOf, puzzleRound, type StockPuzzle } from '../../puzzles/index.ts';

const activityOf = (card: HTMLElement): string => card.dataset.activity ?? '';

/** The place is all that a learning platform keeps, and all that format 1 kept. */
const reachedIn = (work: readonly PupilFact[], lesson: string, card: HTMLElement): number =>
  placesIn(work, lesson).get(activityOf(card))?.done ?? 0;

/** Outside a lesson, nothing is kept. */
export function startGuide(card: OwareGuide, lesson?: string): void {
  const move = moveFrom(JSON.parse(card.dataset.move ?? '') as GuideData);
  if (!lesson) return void (card.move = move);
  keepMove(card, `lesson ${lesson} ${activityOf(card)}`, move, (stored, work) => ({
    ...(stored ?? guideBegun(move.mode)),
    isDone: reachedIn(work, lesson, card) > 0,
  }));
}

function roundOn({ dataset: { questions, stock = '' } }: OwareExercise): Round {
  if (questions) return roundFrom(JSON.parse(questions) as QuestionsData, KINDS);
  const puzzle = JSON.parse(stock) as StockPuzzle;
  return puzzleRound(puzzleOf(puzzle), puzzle.level);
}

export function startExercise(card: OwareExercise, lesson?: string): void {
  const round = roundOn(card);
  const { puzzle } = card.dataset;
  if (puzzle) keepIfSolved(card, puzzle);
  if (!lesson) return void (card.round = round);
  // A puzzle's hints follow it between the lesson and the path.
  const key = puzzle ? `puzzle ${puzzle}` : `lesson ${lesson} ${activityOf(card)}`;
  keepRound(card, key, round, (stored, work) => {
    const reached = reachedIn(work, lesson, card);
    if (puzzle && reached === 0) return reopened(puzzle, stored, work);
    const isBehind = !stored || (stored.go === 0 && stored.results.length < reached);
    return isBehind ? roundBegun(Array<'helped'>(reached).fill('helped')) : stored;
  });
}
