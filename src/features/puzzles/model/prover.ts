import { type Game, type House, legalMoves } from '../../../rules/index.ts';
import { moveOf } from '../../../rules/move.ts';
import { itemAt } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { before } from './goals/before.ts';
import { biggest, capture, chain, grandSlam, lap } from './goals/captures.ts';
import { review } from './goals/review.ts';
import { feed, save } from './goals/safety.ts';
import { trap } from './goals/trap.ts';
import { win } from './goals/win.ts';
import type { Clue, Consequence, Goal, Puzzle } from './puzzle.ts';

const GOALS: Readonly<Record<Puzzle['theme'], Goal>> = {
  capture,
  biggest,
  chain,
  before,
  save,
  feed,
  'grand-slam': grandSlam,
  lap,
  trap,
  win,
  review,
};

/** The houses among which the solver really has to choose. */
export const choicesOf = (puzzle: Puzzle): readonly House[] =>
  GOALS[puzzle.theme].choices?.(puzzle) ?? legalMoves(puzzle.game);

export const promptOf = (puzzle: Puzzle): Phrase =>
  GOALS[puzzle.theme].ask?.(puzzle) ?? phrase(`puzzle-ask-${puzzle.theme}`);

export const judge = (puzzle: Puzzle, choice: House): Consequence =>
  GOALS[puzzle.theme].judge(puzzle, choice);

/** Every choice that meets the goal. */
export const answersOf = (puzzle: Puzzle): House[] =>
  choicesOf(puzzle).filter((house) => judge(puzzle, house).met);

export const firstStepOf = (puzzle: Puzzle): Clue =>
  GOALS[puzzle.theme].firstStep(puzzle, itemAt(answersOf(puzzle), 0));

/** The game once a consequence's line has been played. */
export const endOf = (game: Game, { from = game, line }: Consequence): Game =>
  line.reduce((reached, house) => moveOf(reached, house).after, from);

/** One whole solution against the best defence: a consequence for each move of the solver. */
export function solutionOf(puzzle: Puzzle): Consequence[] {
  const consequence = judge(puzzle, itemAt(answersOf(puzzle), 0));
  return consequence.next ? [consequence, ...solutionOf(consequence.next)] : [consequence];
}

export type Flaw = 'forced' | 'off-theme' | 'unsolvable' | 'no-wrong-move';

/** Why a position is no puzzle, or undefined once it is proved to be one. */
export function flawOf(puzzle: Puzzle): Flaw | undefined {
  const choices = choicesOf(puzzle).length;
  if (choices < 2) return 'forced';
  if (!GOALS[puzzle.theme].poses(puzzle)) return 'off-theme';
  const answers = answersOf(puzzle).length;
  if (answers === 0) return 'unsolvable';
  return answers === choices ? 'no-wrong-move' : undefined;
}
