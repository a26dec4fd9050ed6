import type { Range } from '../../src/exercises/model/kind.ts';
import type { Level } from '../../src/exercises/model/skills.ts';
import { isRiskyToFeed, threatsIn } from '../../src/features/puzzles/model/goals/safety.ts';
import {
  answersOf,
  choicesOf,
  endOf,
  flawOf,
  judge,
  solutionOf,
} from '../../src/features/puzzles/model/prover.ts';
import type { Puzzle } from '../../src/features/puzzles/model/puzzle.ts';
import { sizeOf } from '../../src/features/puzzles/model/sizes.ts';
import type { Theme } from '../../src/features/puzzles/model/themes.ts';
import { type Game, legalMoves, ownerOf } from '../../src/rules/index.ts';
import { capturesOf, type Move, moveOf, movesOf } from '../../src/rules/move.ts';
import { itemAt, sum } from '../../src/shared/lists.ts';

const isWithin = (value: number, [least, most]: Range): boolean => value >= least && value <= most;

function hasSize(puzzle: Puzzle, theme: Theme, level: Level): boolean {
  const { seeds, fullest, choices } = sizeOf(theme, level);
  const { houses } = puzzle.game.position;
  return (
    isWithin(sum(houses), seeds) &&
    Math.max(...houses) <= fullest &&
    isWithin(choicesOf(puzzle).length, choices)
  );
}

const reachesOtherSide = ({ last }: Move): boolean => ownerOf(last) === 'north';

/** What makes a proved puzzle worth a child's time, given the move that solves it. */
const TEACHES: Record<Theme, (answer: Move, game: Game, level: Level) => boolean> = {
  // After the first few, some wrong move must look just as promising.
  capture: ({ chain }, game, level) =>
    chain.length === 1 && movesOf(game).filter(reachesOtherSide).length >= level,
  biggest: (_, game, level) => capturesOf(game).length > (level === 3 ? 2 : 1),
  chain: ({ chain }, game, level) =>
    chain.length > level && (level === 1 || capturesOf(game).length > 1),
  before: ({ seeds }, _, level) => isWithin(seeds, [2 * level, 3 * level + 1]),
  // At first the house simply moves away; later that is not enough.
  save: ({ house, captured }, game, level) =>
    captured === 0 && (level === 1) === threatsIn(game).some(({ last }) => last === house),
  feed: (_, game, level) => isRiskyToFeed(game) === level > 1,
  'grand-slam': () => true,
  lap: (_, game, level) =>
    capturesOf(game).length === 1 &&
    (level === 1 || movesOf(game).filter(({ laps }) => laps).length > 1),
  trap: ({ after }) => legalMoves(after).length > 1 && capturesOf(after).length === 0,
  win: ({ after }) => legalMoves(after).length > 1,
};

/** The rows are swept when a game ends, which would bury the point of any puzzle but a win. */
function endsCleanly(puzzle: Puzzle): boolean {
  const tries = choicesOf(puzzle).map((house) => judge(puzzle, house));
  if (tries.some((verdict) => !verdict.from && endOf(puzzle.game, verdict).outcome)) return false;
  const solution = solutionOf(puzzle);
  const end = solution.reduce(endOf, puzzle.game);
  if (puzzle.theme !== 'win') return !end.outcome;
  // No step on the way is forced, and the game is won by a capture.
  return end.outcome?.by === 'majority' && solution.every(({ next }) => !next || !flawOf(next));
}

/** A stricter test than the proof: one answer, the level's size, and the theme shown clearly. */
export function isWishedFor(puzzle: Puzzle, theme: Theme, level: Level): boolean {
  if (!hasSize(puzzle, theme, level) || flawOf(puzzle)) return false;
  const answers = answersOf(puzzle);
  // With one way to feed the move would be forced, so the first of these have two.
  if (answers.length > (theme === 'feed' && level === 1 ? 2 : 1)) return false;
  const answer = itemAt(answers, 0);
  const { from = puzzle.game } = judge(puzzle, answer);
  return TEACHES[theme](moveOf(from, answer), from, level) && endsCleanly(puzzle);
}
