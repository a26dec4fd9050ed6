import type { Picture } from '../../../../board/model/drawing/drawing.ts';
import { moved } from '../../../../board/model/drawing/placing.ts';
import { circle } from '../../../../board/model/drawing/shapes.ts';
import { paperBoard } from '../../../../board/model/paper-board.ts';
import type { Question } from '../../../../exercises/model/kind.ts';
import { paperWords } from '../../../../exercises/model/paper-words.ts';
import type { Translate } from '../../../../shared/messages/phrase.ts';
import { sign } from '../lettering.ts';
import { answerRoom, chartWindow } from './answer-room.ts';
import { paperApparatus } from './paper-apparatus.ts';
import { resized, stack, wordsBlock } from './stacking.ts';

/** The width of a page's questions and the size of their words, in millimetres. */
export interface Measure {
  readonly width: number;
  readonly size: number;
  /** How large a board may be drawn, where 1 gives houses of 14 mm. */
  readonly zoom: number;
}

/** The share of the width that the pictures take, on the right. */
const PICTURES = 0.63;
const FIGURE_WIDTH = 105;
const TALLEST_APPARATUS = 44;
const SQUARE = 9;

function picturesOf(question: Question, width: number, zoom: number): Picture {
  const { entry, paperScene: scene = question.scene } = question;
  const { board } = scene;
  const seeds = scene.apparatus && paperApparatus(scene.apparatus);
  const figure = scene.figureIsCue ? undefined : scene.figure;
  // The key names houses by their letters. An empty hand is only there for a screen to fill.
  const letters = board?.letters || entry.by === 'house' || entry.by === 'houses';
  const drawn = board && paperBoard({ ...board, letters, hand: board.hand || undefined });
  const pictures = [
    drawn && resized(drawn, { width, height: drawn.height * zoom }),
    seeds && resized(seeds, { width, height: Math.min(seeds.height, TALLEST_APPARATUS) * zoom }),
    figure && resized(figure, { width: Math.min(width, FIGURE_WIDTH * zoom), height: Infinity }),
    entry.by === 'squares' && chartWindow(entry, SQUARE * zoom),
  ];
  return stack(
    pictures.filter((picture) => !!picture),
    2,
    'middle',
  );
}

/** The number, the words and the room to answer on the left, and the pictures on the right. */
export function questionBlock(
  question: Question,
  number: number,
  measure: Measure,
  t: Translate,
): Picture {
  const { width, size, zoom } = measure;
  const pictureWidth = width * PICTURES;
  const pictures = picturesOf(question, pictureWidth, zoom);
  const indent = size * 2;
  const room = width - indent - (pictures.width > 0 ? pictureWidth + 2 : 1);
  const words = stack(
    [
      wordsBlock(paperWords(question, t), room, { size }),
      ...answerRoom(question, room, { size }, t),
    ],
    size * 0.6,
  );
  const badge = { x: size * 0.8, y: size * 0.72 + 1 };
  return {
    width,
    height: Math.max(words.height + 1, pictures.height),
    shapes: [
      circle(badge, size * 0.74),
      sign(number, badge.x, badge.y, { size: size * 0.9, bold: true }),
      moved({ x: indent, y: 1 }, words.shapes),
      moved({ x: width - (pictureWidth + pictures.width) / 2, y: 0 }, pictures.shapes),
    ],
  };
}
