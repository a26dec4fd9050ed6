import type { Picture, Shape } from '../../../../board/model/drawing/drawing.ts';
import { moved } from '../../../../board/model/drawing/placing.ts';
import { line, rect } from '../../../../board/model/drawing/shapes.ts';
import { hundredWindow } from '../../../../board/model/figures/hundred-chart.ts';
import type { Entry, Question } from '../../../../exercises/model/kind.ts';
import { choiceWords } from '../../../../exercises/model/paper-words.ts';
import type { Translate } from '../../../../shared/messages/phrase.ts';
import { withLocalSigns } from '../../../../shared/messages/signs.ts';
import { caption, type Lettering, sign, widthOf } from '../lettering.ts';
import { GAP, numberSentence, type Term } from '../number-sentence.ts';
import { resized } from './stacking.ts';

/** Choices with room for a pencil to go round each, on as many lines as they need. */
function choicesBlock(choices: string[], width: number, { size }: Lettering): Picture {
  const signs = choices.every((choice) => choice.length === 1);
  const style = { size: size * (signs ? 1.6 : 1.15), bold: true };
  const [lineHeight, gap] = [size * 2.3, size * 2];
  const shapes: Shape[] = [];
  let [x, y] = [0, 0];
  for (const choice of choices) {
    const taken = Math.min(widthOf(choice, style) + 0.1, width);
    if (x + taken > width) [x, y] = [0, y + lineHeight];
    shapes.push(...caption(choice, { x, y: y + size * 0.4, width: taken }, style));
    x += taken + gap;
  }
  return { width, height: y + lineHeight, shapes };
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

function termsOf(sentence: string): Term[] {
  const parts = sentence.split(/(\?)/).map((part) => part.trim());
  return parts.filter(Boolean).map((part) => (part === '?' ? GAP : part));
}

/** The question's number sentence, and whatever else the pupil writes in or circles. */
export function answerRoom(
  question: Question,
  width: number,
  style: Lettering,
  t: Translate,
): Picture[] {
  const { entry, paperScene: scene = question.scene } = question;
  const height = style.size * 2.7;
  const boxes = (terms: Term[]): Picture =>
    resized(numberSentence(terms, height), { width, height });
  const written = withLocalSigns(scene.sentence ?? '', t);
  // A lone numeral is for a child who can't read the prompt, and on paper looks like an answer.
  const sentence = /\D/.test(written) ? [boxes(termsOf(written))] : [];

  if (entry.by === 'count' && !written.includes('?')) return [...sentence, boxes([GAP])];
  if (entry.by === 'choice') {
    const choices = entry.choices.map((choice) => choiceWords(choice, t));
    return [...sentence, choicesBlock(choices, width, style)];
  }
  if (entry.by === 'houses' && entry.inOrder) {
    // One box for each house would tell how many there are.
    return [
      ...sentence,
      { width, height, shapes: [line({ x: 0, y: height }, { x: width, y: height })] },
    ];
  }
  return sentence;
}
