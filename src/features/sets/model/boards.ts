// What can be asked of a board that someone set up, and why not.
import { type Edition, lessonKindsIn } from '../../../exercises/model/editions.ts';
import type { Exercise, Kind, SkillKind } from '../../../exercises/model/kind.ts';
import { refusalIn } from '../../../exercises/model/positions.ts';
import { isWholeGame } from '../../../exercises/model/set-up-game.ts';
import { ALL_SEEDS, type Board, type Game, seedsInPlay, seedsInRow } from '../../../rules/index.ts';
import { capturesOf, moveOf, movesOf } from '../../../rules/move.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';
import { flawOf, type Puzzle, puzzleRound } from '../../puzzles/index.ts';
import { type BoardQuestion, isOfOneHouse, type SetQuestion } from './question-set.ts';
import { bestThemeIn, gameOn, goesRound } from './skills.ts';

/** Why no question at all holds on a board, if none does. */
export function faultOfBoard(board: Board): Phrase | undefined {
  if (seedsInRow(board, 'south') === 0) return phrase('ask-no-seeds');
  const by = gameOn(board).outcome?.by;
  return by && phrase(by === 'majority' ? 'ask-already-won' : 'ask-cannot-feed');
}

export const sowingKindOf = (
  question: BoardQuestion,
  edition: Edition,
  kinds: readonly Kind[],
): SkillKind | undefined => {
  const landing = goesRound(question) ? 'lap-landing' : 'last-seed';
  const wanted = question.ask === 'captured' ? 'chain-total' : landing;
  return lessonKindsIn(edition, kinds).find(({ id }) => id === wanted);
};

function faultOfSowing(game: Game, { ask, house }: BoardQuestion): Phrase | undefined {
  const refusal = refusalIn(game, house);
  if (refusal || ask === 'landing') return refusal;
  const { miss } = moveOf(game, house);
  return miss && phrase(`ask-miss-${miss.why}`);
}

function bestPuzzle(game: Game): Result<Puzzle, Phrase> {
  if (capturesOf(game).length === 0) {
    const slams = movesOf(game).some(({ miss }) => miss?.why === 'grand-slam');
    return fail(phrase(slams ? 'ask-only-grand-slam' : 'ask-no-capture'));
  }
  const puzzle = { theme: bestThemeIn(game), game };
  const flaw = flawOf(puzzle);
  return flaw ? fail(phrase(flaw === 'forced' ? 'ask-forced' : 'ask-all-alike')) : succeed(puzzle);
}

function winPuzzle(game: Game): Result<Puzzle, Phrase> {
  const seeds = seedsInPlay(game.position);
  if (!isWholeGame(game.position)) return fail(phrase('ask-not-whole', { seeds, all: ALL_SEEDS }));
  if (movesOf(game).some(({ after }) => after.outcome?.winner === 'south')) {
    return fail(phrase('ask-wins-at-once'));
  }
  const puzzle = { theme: 'win', game, moves: 2 } as const;
  const flaw = flawOf(puzzle);
  if (!flaw) return succeed(puzzle);
  if (flaw === 'forced') return fail(phrase('ask-forced'));
  return fail(phrase(flaw === 'no-wrong-move' ? 'ask-all-win' : 'ask-no-win'));
}

export function boardExercise(
  question: SetQuestion & BoardQuestion,
  edition: Edition,
  kinds: readonly Kind[],
): Result<Exercise, Phrase> {
  const { board, ask, house, level } = question;
  const game = gameOn(board);
  const fault = faultOfBoard(board) ?? (isOfOneHouse(ask) && faultOfSowing(game, question));
  if (fault) return fail(fault);
  if (!isOfOneHouse(ask)) {
    const puzzle = ask === 'best' ? bestPuzzle(game) : winPuzzle(game);
    return puzzle.ok ? succeed(puzzleRound(puzzle.value, level).deal([])) : puzzle;
  }
  const kind = sowingKindOf(question, edition, kinds);
  if (!kind?.askOf) return fail(phrase('set-newer'));
  return succeed({
    ...kind.askOf({ game, house }, level),
    kind: kind.id,
    skill: kind.skill,
    level,
  });
}
