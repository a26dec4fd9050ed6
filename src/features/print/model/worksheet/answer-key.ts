import type { Picture } from '../../../../board/model/drawing/drawing.ts';
import { moved } from '../../../../board/model/drawing/placing.ts';
import { line } from '../../../../board/model/drawing/shapes.ts';
import type { Answer, Question } from '../../../../exercises/model/kind.ts';
import { choiceWords } from '../../../../exercises/model/paper-words.ts';
import { letterOf } from '../../../../rules/index.ts';
import { itemAt } from '../../../../shared/lists.ts';
import type { Translate } from '../../../../shared/messages/phrase.ts';
import { BODY, TITLE_HEIGHT, titledSheet } from '../furniture.ts';
import { type Lettering, paragraph } from '../lettering.ts';
import { type Paper, portrait, roomOn, type Sheet } from '../paper.ts';
import type { Version } from './questions.ts';
import { paginate, stack, wordsBlock } from './stacking.ts';

const NUMBER_WIDTH = 10;
const SKILL_WIDTH = 58;
const TABLE_TOP = TITLE_HEIGHT + 12;

function answerWords({ entry }: Question, answer: Answer, t: Translate): string {
  if (entry.by === 'choice') return choiceWords(itemAt(entry.choices, itemAt(answer, 0)), t);
  if (entry.by === 'count' || entry.by === 'squares') return answer.join(', ');
  return answer.map(letterOf).join(', ');
}

/** Every right answer, as a pupil would give it on paper. */
const keyWords = (question: Question, t: Translate): string =>
  question.paperAnswer ??
  [question.solution, ...(question.alsoRight ?? [])]
    .map((answer) => answerWords(question, answer, t))
    .join(` ${t('worksheet-or')} `);

function tableRow(number: string, skill: string, cells: string[], width: number): Picture {
  const cellWidth = (width - NUMBER_WIDTH - SKILL_WIDTH) / cells.length;
  const cell = (words: string, x: number, room: number, style: Lettering): [number, Picture] => [
    x,
    wordsBlock(words, room - 2, style),
  ];
  const drawn = [
    cell(number, 0, NUMBER_WIDTH, BODY),
    cell(skill, NUMBER_WIDTH, SKILL_WIDTH, { size: 3.5 }),
    ...cells.map((words, index) =>
      cell(words, NUMBER_WIDTH + SKILL_WIDTH + index * cellWidth, cellWidth, {
        ...BODY,
        bold: true,
      }),
    ),
  ];
  const height = Math.max(...drawn.map(([, block]) => block.height)) + 2.2;
  const rule = line({ x: 0.2, y: height }, { x: width - 0.2, y: height }, 'faint');
  return {
    width,
    height,
    shapes: [...drawn.map(([x, block]) => moved({ x, y: 0.9 }, block.shapes)), rule],
  };
}

/** One table for all the versions, with a row for each question. `about` says which sheet it fits. */
export function answerKey(versions: Version[], about: string, paper: Paper, t: Translate): Sheet[] {
  const { width, height } = roomOn(portrait(paper));
  const names = versions.map(({ name }) => t('worksheet-version', { name }));
  const heading = tableRow('', t('worksheet-skill'), names, width);
  const rows = itemAt(versions, 0).exercises.map(({ skill }, index) => {
    const answers = versions.map(({ exercises }) => keyWords(itemAt(exercises, index), t));
    return tableRow(`${index + 1}.`, t(`skill-${skill}`), answers, width);
  });
  return paginate(rows, height - TABLE_TOP - heading.height - 0.5, 0).map((page) =>
    titledSheet(portrait(paper), 'worksheet-key', t, [
      ...paragraph(about, { x: 0, y: TITLE_HEIGHT, width, height: 11 }, BODY),
      moved({ x: 0, y: TABLE_TOP }, stack([heading, ...page], 0).shapes),
    ]),
  );
}
