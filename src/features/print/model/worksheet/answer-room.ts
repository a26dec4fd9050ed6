import type { Picture } from '../../../../board/model/drawing/drawing.ts';
import { moved } from '../../../../board/model/drawing/placing.ts';
import { rect } from '../../../../board/model/drawing/shapes.ts';
import { hundredWindow } from '../../../../board/model/figures/hundred-chart.ts';
import type { Entry, Question } from '../../../../exercises/model/kind.ts';
import { choiceWords } from '../../../../exercises/model/paper-words.ts';
import type { Translate } from '../../../../shared/messages/phrase.ts';
import { withLocalSigns } from '../../../../shared/messages/signs.ts';
import { sign, widthOf } from '../lettering.ts';
import { numberSentence, type SentencePart } from '../number-sentence.ts';
import { type Piece, pieceOf } from './stacking.ts';

/** The height of a box to write in, for words of size 1. */
const BOX = 2.4;

/** A choice, with room for a pencil to go round it. */
function choicePiece(choice: string, size: number, isLarge: boolean): Piece {
  const style = { size: size * (isLarge ? 1.5 : 1.1), bold: true };
  const [width, height] = [widthOf(choice, style) + size * 1.2, size * 2];
  return pieceOf({ width, height, shapes: [sign(choice, width / 2, height / 2, style)] });
}

export function chartWindow(
  { first, rows }: Extract<Entry, { by: 'squares' }>,
  square: number,
): Picture {
  const [width, height] = [square * 1.4, square];
  const shapes = hundredWindow(first, rows).flatMap((numbers, row) =>
    numbers.map((number, column) =>
      moved({ x: column * width, y: row * height }, [
        rect({ x: 0, y: 0, width, height }),
        sign(number, width / 2, height / 2, { size: square * 0.5 }),
      ]),
    ),
  );
  return { width: 5 * width, height: rows * height, shapes };
}

function termsOf(sentence: string, gap: SentencePart): SentencePart[] {
  const parts = sentence.split(/(\?)/).map((part) => part.trim());
  return parts.filter(Boolean).map((part) => (part === '?' ? gap : part));
}

/** The question's number sentence, or a box for its answer. */
export function sentenceRoom(question: Question, size: number, t: Translate): Piece[] {
  const { entry, solution, paperAnswer, paperScene: scene = question.scene } = question;
  if (scene.figureTakesAnswer) return [];
  const written = withLocalSigns(scene.sentence ?? '', t);
  const gap = { isWide: /\d{3}/.test(`${written} ${paperAnswer ?? solution}`) };
  const boxes = (terms: SentencePart[]): Piece => pieceOf(numberSentence(terms, size * BOX));
  if (scene.boxNames) return [boxes(scene.boxNames.flatMap((name) => [t(name), gap]))];
  return [
    // A lone numeral is for a child who can't read the prompt, and on paper looks like an answer.
    ...(/\D/.test(written) ? [boxes(termsOf(written, gap))] : []),
    ...(entry.by === 'count' && !written.includes('?') ? [boxes([gap])] : []),
  ];
}

export function choicesOf({ entry }: Question, size: number, t: Translate): Piece[] {
  if (entry.by !== 'choice') return [];
  const choices = entry.choices.map((choice) => withLocalSigns(choiceWords(choice, t), t));
  const areSigns = choices.every((choice) => /^\D$/.test(choice));
  return choices.map((choice) => choicePiece(choice, size, areSigns));
}
