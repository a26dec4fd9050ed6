import type { Picture } from '../../../../board/model/drawing/drawing.ts';
import { moved } from '../../../../board/model/drawing/placing.ts';
import { circle } from '../../../../board/model/drawing/shapes.ts';
import { paperWords } from '../../../../exercises/model/paper-words.ts';
import { itemAt, sum } from '../../../../shared/lists.ts';
import type { Translate } from '../../../../shared/messages/phrase.ts';
import { withUnbrokenSums } from '../../../../shared/messages/signs.ts';
import { sign, withLongWordsBroken } from '../lettering.ts';
import { choicesOf, sentenceRoom } from './answer-room.ts';
import { boardPiece, picturesOf, viewOnPaper } from './pictures.ts';
import type { Cluster } from './shared-boards.ts';
import { flow, type Piece, pieceOf, stack, wordsBlock } from './stacking.ts';

export interface Measure {
  /** Of the words, in millimetres. */
  readonly size: number;
  /** Of the pictures, where 1 is their size on a full page. */
  readonly zoom: number;
}

/** All that one question prints, or several that share a board, before it has a width. */
export interface QuestionCell {
  /** Left out where the questions are numbered on their board. */
  readonly number?: number;
  readonly words: string;
  /** What the maker of a set wrote. It stands above the words. */
  readonly ownWords?: string;
  readonly pieces: readonly Piece[];
  /** Choices, or the boxes of a shared board. They keep together, beside the pieces or under them. */
  readonly answers: readonly Piece[];
  readonly hasBoard: boolean;
}

const GAP = { x: 3, y: 2 };

/** A question's number in a ring, with the room that it takes at the start of a line. */
function badge(number: number, size: number): Picture {
  const middle = { x: size * 0.72, y: size * 0.68 };
  const numeral = sign(number, middle.x, middle.y, { size: size * 0.78, bold: true });
  return {
    width: size * 1.8,
    height: size * 1.36,
    shapes: [circle(middle, size * 0.66, 'faint'), numeral],
  };
}

export function cellOf(cluster: Cluster, { size, zoom }: Measure, t: Translate): QuestionCell {
  const { first, exercises, shared } = cluster;
  const exercise = itemAt(exercises, 0);
  if (!shared) {
    return {
      number: first,
      words: withUnbrokenSums(paperWords(exercise, t)),
      ownWords: exercise.words,
      pieces: [...picturesOf(exercise, zoom), ...sentenceRoom(exercise, size, t)],
      answers: choicesOf(exercise, size, t),
      hasBoard: !!(exercise.paperScene ?? exercise.scene).board,
    };
  }
  const rooms = exercises.flatMap((one, index) =>
    sentenceRoom(one, size, t).map((room) =>
      pieceOf(flow([badge(first + index, size), room], Infinity, { x: 0, y: 0 })),
    ),
  );
  const pieces = [boardPiece(viewOnPaper(shared.view, exercise), zoom)];
  return { words: t(shared.words), pieces, answers: rooms, hasBoard: true };
}

export const leastWidthOf = ({ pieces, answers }: QuestionCell): number =>
  Math.max(0, ...[...pieces, ...answers].map(({ leastWidth }) => leastWidth));

export function wordsOfCell(
  { ownWords, words }: QuestionCell,
  width: number,
  size: number,
): Picture {
  const task = wordsBlock(words, width, { size });
  if (!ownWords) return task;
  const style = { size, bold: true };
  return stack([wordsBlock(withLongWordsBroken(ownWords, width, style), width, style), task], 0);
}

function bodyOf({ pieces, answers }: QuestionCell, width: number): Picture {
  if (answers.length === 0) return flow(pieces, width, GAP);
  const within = (room: number): Picture =>
    flow([...pieces, flow(answers, room, { x: 2, y: 1 })], width, GAP);
  const beside = width - sum(pieces.map((piece) => piece.width + GAP.x));
  const under = within(width);
  if (answers.some((answer) => answer.width > beside)) return under;
  return within(beside).height < under.height ? within(beside) : under;
}

/**
 * The number and the words, and what stands under them. Where a row's words are printed once for
 * all its cells, the number stands beside the rest if it can.
 */
export function headAndBody(
  cell: QuestionCell,
  width: number,
  size: number,
  hasWords: boolean,
): { head: Picture; body: Picture } {
  const mark = cell.number === undefined ? stack([], 0) : badge(cell.number, size);
  const beside = (block: Picture): Picture => ({
    width,
    height: Math.max(mark.height, block.height),
    shapes: [...mark.shapes, moved({ x: mark.width, y: 0 }, block.shapes)],
  });
  const inner = width - mark.width;
  const [full, indented] = [bodyOf(cell, width), bodyOf(cell, inner)];
  const spare = hasWords ? 0 : mark.height;
  const isIndented = leastWidthOf(cell) <= inner && indented.height <= full.height + spare;
  if (!hasWords) {
    return isIndented ? { head: stack([], 0), body: beside(indented) } : { head: mark, body: full };
  }
  const head = beside(wordsOfCell(cell, inner, size));
  if (!isIndented || full.width > inner) return { head, body: full };
  return { head, body: { ...full, shapes: [moved({ x: mark.width, y: 0 }, full.shapes)] } };
}
