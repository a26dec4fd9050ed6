import type { Shape } from '../../../../board/model/drawing/drawing.ts';
import { moved, turned } from '../../../../board/model/drawing/placing.ts';
import { path, rect } from '../../../../board/model/drawing/shapes.ts';
import { ALL_SEEDS, majorityOf, type Side, SIDES } from '../../../../rules/index.ts';
import { range } from '../../../../shared/lists.ts';
import type { Translate } from '../../../../shared/messages/phrase.ts';
import {
  BODY,
  HEADING,
  nameAndDate,
  numbered,
  SMALL,
  TITLE_HEIGHT,
  titledSheet,
} from '../furniture.ts';
import { caption, paragraph, sign } from '../lettering.ts';
import { landscape, type Paper, portrait, roomOn, type Sheet } from '../paper.ts';
import { FLAG } from '../pictures/things.ts';

/** The second strip begins with it. */
const WINNING_SCORE = majorityOf(ALL_SEEDS);
const STEP = { width: 10, height: 28 };
const TAB = 8;

function strip(first: number, last: number): Shape[] {
  return range(first, last).map((score, place) =>
    moved({ x: place * STEP.width, y: 0 }, [
      rect({ x: 0, y: 0, ...STEP }, score % 10 === 0 ? 'accent' : 'line'),
      sign(score, STEP.width / 2, STEP.height - 6, { size: 5.6, bold: score % 5 === 0 }),
      ...(score === WINNING_SCORE ? [moved({ x: 2.2, y: 14 }, FLAG)] : []),
    ]),
  );
}

/** Two strips that join into one straight track, with squares that a seed fits on. */
function track(side: Side, t: Translate): Shape[] {
  const end = WINNING_SCORE * STEP.width;
  const glue = caption(
    t('score-track-glue'),
    { x: -11, y: -2, width: 22 },
    { ...SMALL, align: 'middle' },
  );
  return [
    ...caption(t('score-track-side', { side }), { x: 0, y: -8, width: end }, HEADING),
    ...strip(0, WINNING_SCORE - 1),
    path(`M${end} 0l${TAB} 3v${STEP.height - 6}l${-TAB} 3`),
    turned({ x: end + TAB / 2, y: STEP.height / 2 }, -90, glue),
    moved({ x: 0, y: STEP.height + 5 }, strip(WINNING_SCORE, ALL_SEEDS)),
  ];
}

export function scoreTrackSheet(paper: Paper, t: Translate): Sheet {
  const { width } = roomOn(landscape(paper));
  return titledSheet(landscape(paper), 'score-track-title', t, [
    ...paragraph(t('score-track-how'), { x: 0, y: TITLE_HEIGHT, width, height: 16 }, BODY),
    ...SIDES.map((side, index) => moved({ x: 0.6, y: 43 + index * 79 }, track(side, t))),
  ]);
}

export function hundredChart(paper: Paper, t: Translate): Sheet {
  const { width } = roomOn(portrait(paper));
  const square = 18;
  const squares = range(0, 99).flatMap((index) => {
    const [x, y] = [(index % 10) * square, Math.floor(index / 10) * square];
    return [
      rect({ x, y, width: square, height: square }),
      sign(index + 1, x + square / 2, y + square / 2, { size: 7.5, bold: index % 10 === 9 }),
    ];
  });
  const frame = rect({ x: 0, y: 0, width: 10 * square, height: 10 * square }, 'accent');
  const tasks = ([1, 2, 3] as const).flatMap((task) =>
    numbered(task, t(`hundred-chart-task-${task}`), {
      x: 4,
      y: 207 + task * 13,
      width: width - 8,
      height: 11,
    }),
  );
  return titledSheet(portrait(paper), 'hundred-chart-title', t, [
    ...nameAndDate(TITLE_HEIGHT + 3, width, t),
    moved({ x: width / 2 - 5 * square, y: 32 }, [...squares, frame]),
    ...tasks,
  ]);
}
