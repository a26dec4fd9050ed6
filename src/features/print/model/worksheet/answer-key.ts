import type { Picture } from '../../../../board/model/drawing/drawing.ts';
import { moved } from '../../../../board/model/drawing/placing.ts';
import { line } from '../../../../board/model/drawing/shapes.ts';
import { answerInWords } from '../../../../exercises/model/answer-words.ts';
import type { Phrase, Translate } from '../../../../shared/messages/phrase.ts';
import { BODY, SMALL, TITLE_HEIGHT, titledSheet } from '../furniture.ts';
import { caption, paragraph, widthOf } from '../lettering.ts';
import { type Paper, portrait, roomOn, type Sheet } from '../paper.ts';
import { markOf, skillNames } from './naming.ts';
import { flow, paginate, stack, wordsBlock } from './stacking.ts';
import type { QuestionChoices, Version } from './version.ts';

const ANSWER = { size: 3.6, bold: true };
const NUMBER_WIDTH = 6.5;
const VERSION_WIDTH = 20;
/** Answers start at these stops across a line, so that the eye can run down them. */
const STOPS = 9;
const GAP = 4;
const KEYS_TOP = TITLE_HEIGHT + 4;

/** Numbered answers, in order, on as many lines as they need. */
export function answerLines(answers: readonly string[], width: number): Picture {
  const stop = width / STOPS;
  const blocks = answers.map((words, index) => {
    const stops = Math.min(STOPS, Math.ceil((NUMBER_WIDTH + widthOf(words, ANSWER) + 1) / stop));
    const answer = wordsBlock(words, stops * stop - NUMBER_WIDTH, ANSWER);
    const number = { x: 0, y: 0.6, width: NUMBER_WIDTH - 1.2 };
    const shapes = [
      ...caption(`${index + 1}.`, number, { ...SMALL, align: 'end' }),
      moved({ x: NUMBER_WIDTH, y: 0 }, answer.shapes),
    ];
    return { width: stops * stop, height: answer.height, shapes };
  });
  return flow(blocks, STOPS * stop + 0.01, { x: 0, y: 0.3 });
}

function answersOf({ name, exercises }: Version, width: number, t: Translate): Picture {
  const answers = exercises.map((exercise) => answerInWords(exercise, t));
  const { height, shapes } = answerLines(answers, width - VERSION_WIDTH);
  const label = { x: 0, y: 0, width: VERSION_WIDTH - 1 };
  return {
    width,
    height,
    shapes: [
      ...caption(t('worksheet-version', { name }), label, { size: ANSWER.size }),
      moved({ x: VERSION_WIDTH, y: 0 }, shapes),
    ],
  };
}

/** One worksheet's part of a page of keys. */
export function headedKey(heading: string, blocks: readonly Picture[], width: number): Picture {
  const key = stack([wordsBlock(heading, width, { ...BODY, bold: true }), ...blocks], 1.5);
  const rule = line({ x: 0.2, y: -GAP / 4 }, { x: width - 0.2, y: -GAP / 4 }, 'faint');
  return { ...key, shapes: [rule, ...key.shapes] };
}

/** A worksheet's mark and name, any notes for the teacher, and the answers of each version. */
export function keyOf(
  versions: Version[],
  choices: QuestionChoices,
  notes: Phrase[],
  paper: Paper,
  t: Translate,
): Picture {
  const { width } = roomOn(portrait(paper));
  const heading = t('worksheet-key-for', {
    mark: markOf(choices),
    skills: skillNames(choices.skills, t).join(', '),
    level: choices.level,
  });
  const blocks = [
    ...notes.map((note) => wordsBlock(t(note), width, SMALL)),
    ...versions.map((version) => answersOf(version, width, t)),
  ];
  return headedKey(heading, blocks, width);
}

/** The keys of any number of worksheets, one after another on as few pages as hold them whole. */
export function keyPages(keys: readonly Picture[], paper: Paper, t: Translate): Sheet[] {
  const { width, height } = roomOn(portrait(paper));
  const about = { x: 0, y: TITLE_HEIGHT - 2.5, width, height: 4.5 };
  return paginate(keys, height - KEYS_TOP, GAP).map((page) =>
    titledSheet(portrait(paper), 'worksheet-key', t, [
      ...paragraph(t('worksheet-key-about'), about, SMALL),
      moved({ x: 0, y: KEYS_TOP }, stack(page, GAP).shapes),
    ]),
  );
}
