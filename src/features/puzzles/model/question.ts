import type { BoardView, Hops } from '../../../board/model/board-view.ts';
import { countFrame } from '../../../exercises/model/count-along.ts';
import { type Question, STORE, type Verdict } from '../../../exercises/model/kind.ts';
import { refusalIn } from '../../../exercises/model/positions.ts';
import type { Frame, GuidedMove, Scene, Showing } from '../../../exercises/model/showing.ts';
import {
  type Board,
  type House,
  houseOf,
  landingOf,
  letterOf,
  ownerOf,
} from '../../../rules/index.ts';
import { moveOf } from '../../../rules/move.ts';
import { itemAt, range, sum } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { answersOf, choicesOf, endOf, firstStepOf, judge, promptOf } from './prover.ts';
import type { Consequence, Puzzle } from './puzzle.ts';

/** Puzzles speak of houses by their letters. */
const sceneOf = (board: Board, marks?: Partial<BoardView>): Scene => ({
  board: { board, letters: true, ...marks },
});

const openingOf = (puzzle: Puzzle, marks?: Partial<BoardView>): Scene =>
  sceneOf(puzzle.game.position, {
    ...marks,
    starred: puzzle.theme === 'before' ? [puzzle.last] : undefined,
  });

/** The house that is named gets a ring, since `e` and `E` are easily mixed up. */
function frameOf(say: Phrase, board: Board): Frame {
  const named = houseOf(String(say.values?.house));
  return { say, scene: sceneOf(board, { ringed: named === undefined ? [] : [named] }) };
}

/** Hop by hop over the puzzle's own board. No seed moves, for there are not enough to put back. */
function tracingOf(puzzle: Puzzle, { from, count }: Hops, why: Phrase): Showing {
  const after = (hops: number, ringed?: House[]): Scene =>
    openingOf(puzzle, { lifted: from, hops: { from, count: hops }, ringed });
  return [
    ...range(1, count).map((hop) => countFrame(hop, after(hop))),
    { say: why, scene: after(count, [landingOf(from, count)]) },
  ];
}

/** A line seed by seed, and then what came of it. */
function showingOf(puzzle: Puzzle, consequence: Consequence): Showing {
  const { game, theme } = puzzle;
  const { met, from, line, traced, aside, why } = consequence;
  if (traced) return tracingOf(puzzle, traced, why);
  const [house, reply] = [itemAt(line, 0), line[1]];
  const { sown, after } = moveOf(from ?? game, house);

  if (from) {
    // Only the sowing matters in a game that is not the puzzle's own.
    const intro = theme === 'before' ? phrase('puzzle-rewind') : undefined;
    return [
      { game: from, house, mode: 'watch', until: 'landing', intro },
      frameOf(why, met ? from.position : sown),
    ];
  }

  const chosen: GuidedMove = { game, house, mode: 'watch', until: 'end' };
  const outcome = frameOf(why, endOf(game, consequence).position);
  if (reply === undefined) return [chosen, outcome];
  const pause = aside ? [frameOf(aside, after.position)] : [];
  const answer = { ...chosen, game: after, house: reply, intro: phrase('puzzle-reply') };
  return [chosen, ...pause, answer, outcome];
}

/** Why a house is not among the choices, if it is not. */
function refusalOf(puzzle: Puzzle, house: House): Phrase | undefined {
  const { theme, game } = puzzle;
  if (house === STORE) return phrase('unreadable-store');
  if (choicesOf(puzzle).includes(house)) return undefined;
  if (ownerOf(house) !== game.position.turn && theme === 'before') {
    return phrase('puzzle-refused-full');
  }
  return theme === 'before' ? phrase('puzzle-refused-far') : refusalIn(game, house);
}

function markOf(puzzle: Puzzle, house: House): Verdict {
  const refusal = refusalOf(puzzle, house);
  if (refusal) return { is: 'wrong', show: [{ say: refusal }] };
  const consequence = judge(puzzle, house);
  const followUp = consequence.next && questionOf(consequence.next);
  return {
    is: consequence.met ? 'right' : 'wrong',
    show: showingOf(puzzle, consequence),
    followUp,
  };
}

function hintsOf(puzzle: Puzzle, answer: House): Question['hints'] {
  const { say, ringed } = firstStepOf(puzzle);
  const named = { house: letterOf(answer) };
  const [first, ...rest] = showingOf(puzzle, judge(puzzle, answer));
  // The pupil has not played the move, so it ends in an invitation and not in praise.
  const invitation = {
    say: phrase('puzzle-your-go', named),
    scene: openingOf(puzzle, { ringed: [answer] }),
  };
  return [
    { say: phrase(`puzzle-think-${puzzle.theme}`), scene: openingOf(puzzle, { arrows: true }) },
    { say, scene: openingOf(puzzle, { ringed }) },
    [
      { ...invitation, say: phrase('puzzle-solution', named) },
      first,
      ...rest.slice(0, -1),
      invitation,
    ],
  ];
}

/** A puzzle as a question of the exercise contract. Each further move is a follow-up. */
export function questionOf(puzzle: Puzzle): Question {
  const answers = answersOf(puzzle);
  const answer = itemAt(answers, 0);
  return {
    numbers: { seeds: sum(puzzle.game.position.houses) },
    prompt: promptOf(puzzle),
    scene: openingOf(puzzle),
    entry: { by: 'house' },
    solution: [answer],
    alsoRight: answers.slice(1).map((house) => [house]),
    refuse: (given) => refusalOf(puzzle, itemAt(given, 0)),
    judge: (given) => markOf(puzzle, itemAt(given, 0)),
    hints: hintsOf(puzzle, answer),
  };
}
