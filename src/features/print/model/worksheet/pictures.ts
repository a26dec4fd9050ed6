import type { BoardView } from '../../../../board/model/board-view.ts';
import type { Picture, Shape } from '../../../../board/model/drawing/drawing.ts';
import { paperBoard } from '../../../../board/model/paper-board.ts';
import type { Apparatus } from '../../../../exercises/model/hands/apparatus.ts';
import type { Exercise, Question } from '../../../../exercises/model/kind.ts';
import { chartWindow } from './answer-room.ts';
import { paperApparatus } from './paper-apparatus.ts';
import { type Piece, pieceOf, resized, stack } from './stacking.ts';

/** The least that a child can still read, count or draw in after a photocopy, in millimetres. */
const SMALLEST = { letters: 2.3, seedRadius: 0.85, houseRadius: 5.5 };
/** The scale of each sort of picture on a full page, and the height that it should keep to. */
const SCALES = { board: 0.8, apparatus: 0.5, worths: 0.78, figure: 0.18 };
const TALLEST = { apparatus: 23, figure: 30 };
const SQUARE = 7.5;

/** The scale below which something in a picture is too small. */
function leastScale(shapes: readonly Shape[], houseRadius = 0): number {
  const scales = shapes.map((shape) => {
    if (shape.shape === 'text') return shape.text ? SMALLEST.letters / shape.size : 0;
    if (shape.shape === 'circle') {
      if (shape.tone?.endsWith('seed')) return SMALLEST.seedRadius / shape.radius;
      return shape.tone === 'line' ? houseRadius / shape.radius : 0;
    }
    if (shape.shape !== 'group') return 0;
    const scale = Number(/scale\(-?([\d.]+)/.exec(shape.transform)?.[1] ?? 1);
    return leastScale(shape.shapes, houseRadius) / scale;
  });
  return Math.max(0, ...scales);
}

function legible(
  picture: Picture,
  sort: keyof typeof TALLEST,
  zoom: number,
  houseRadius?: number,
): Piece {
  const wanted = Math.min(SCALES[sort], TALLEST[sort] / picture.height) * zoom;
  return pieceOf(picture, wanted, leastScale(picture.shapes, houseRadius));
}

function apparatusPiece(apparatus: Apparatus, zoom: number): Piece {
  const picture = paperApparatus(apparatus);
  // Houses worth 100, 10 and 1 are drawn with little room to spare already.
  if (apparatus.holders[0]?.worth) return pieceOf(picture, SCALES.worths * zoom, 0.7);
  return legible(picture, 'apparatus', zoom, SMALLEST.houseRadius);
}

/** A board whose seeds must be counted is drawn the larger, the more a house holds. */
export function boardPiece(view: BoardView, zoom: number): Piece {
  const most = view.numerals === false ? Math.max(...view.board.houses) : 0;
  return pieceOf(paperBoard(view), SCALES.board * zoom, most > 14 ? 1.25 : most > 6 ? 0.9 : 0.6);
}

/**
 * The key names a circled house by its letter, and so may a maker's own words. An empty hand is only
 * there for a screen to fill.
 */
export const viewOnPaper = (
  view: BoardView,
  { entry, paperAnswer, words }: Question & Pick<Exercise, 'words'>,
): BoardView => ({
  ...view,
  letters:
    view.letters || Boolean(words) || (entry.by.startsWith('house') && paperAnswer === undefined),
  hand: view.hand || undefined,
});

export function picturesOf(question: Question, zoom: number): Piece[] {
  const { entry, paperScene: scene = question.scene } = question;
  const view = scene.board && viewOnPaper(scene.board, question);
  const figure = scene.figureIsCue ? undefined : scene.figure;
  if (view && figure) {
    // A figure is as wide as the board, so that a chart's columns stand under their houses.
    const board = paperBoard(view);
    const under = resized(figure, { width: board.width, height: Infinity });
    return [pieceOf(stack([board, under], 1), SCALES.board * zoom, 0.6)];
  }
  return [
    view && boardPiece(view, zoom),
    scene.apparatus && apparatusPiece(scene.apparatus, zoom),
    figure && legible(figure, 'figure', zoom),
    entry.by === 'squares' && pieceOf(chartWindow(entry, SQUARE), zoom),
  ].filter((piece) => !!piece);
}
