import { arrow } from '../../../../board/model/arrow.ts';
import type { Drawing, Shape } from '../../../../board/model/drawing/drawing.ts';
import { fitted, moved } from '../../../../board/model/drawing/placing.ts';
import { paperBoard } from '../../../../board/model/paper-board.ts';
import { startPosition } from '../../../../rules/index.ts';
import type { Translate } from '../../../../shared/messages/phrase.ts';
import { HEADING, numbered, SMALL, TITLE_HEIGHT, titledSheet } from '../furniture.ts';
import { caption, paragraph } from '../lettering.ts';
import { type Paper, portrait, roomOn, type Sheet } from '../paper.ts';
import { EXAMPLES, type ShownMove } from './examples.ts';

const WORDS = { size: 3.6 };
const BOARD_HEIGHT = 32;
const PLAIN = { stores: false, numerals: false, arrows: true };

const before = ({ before: board, house }: ShownMove): Drawing =>
  paperBoard({ ...PLAIN, board, starred: [house] });

const after = ({ afterSowing, house, sown, captured }: ShownMove): Drawing =>
  paperBoard({
    ...PLAIN,
    board: afterSowing,
    starred: [house],
    fresh: Object.fromEntries(
      sown.map((reached) => [reached, sown.filter((other) => other === reached).length]),
    ),
    ringed: captured.map((taken) => taken.house),
  });

function beforeAndAfter(move: ShownMove, width: number): Shape[] {
  const box = { y: 13.5, width: width / 2 - 8, height: BOARD_HEIGHT };
  const y = box.y + box.height / 2;
  return [
    fitted(before(move), { ...box, x: 4 }),
    ...arrow({ x: width / 2 - 5, y }, { x: width / 2 + 4, y }, { tone: 'accent', head: 3 }),
    fitted(after(move), { ...box, x: width / 2 + 4 }),
  ];
}

export function ruleCard(paper: Paper, t: Translate): Sheet {
  const { width, height } = roomOn(portrait(paper));
  const half = width / 2;
  const { captured, total } = EXAMPLES.capture;
  const values = {
    sentence: `${captured.map(({ seeds }) => seeds).join('\u00a0+\u00a0')}\u00a0=\u00a0${total}`,
  };
  const rule = (
    step: number,
    id: 'start' | 'end' | keyof typeof EXAMPLES,
    room: number,
    lines: number,
  ): Shape[] => [
    ...numbered(step, t(`rule-card-${id}`), { x: 0, y: 0, width: room, height: 6.3 }, HEADING),
    ...paragraph(
      t(`rule-card-${id}-how`, values),
      { x: 7.5, y: 6.4, width: room - 7.5, height: lines * 4.7 },
      WORDS,
    ),
  ];
  const exception = (step: number, id: 'grand-slam' | 'feed'): Shape[] => [
    ...rule(step, id, half - 3, 3),
    fitted(before(EXAMPLES[id]), { x: 4, y: 16.5, width: half - 8, height: BOARD_HEIGHT }),
  ];
  const start = paperBoard({ ...PLAIN, board: startPosition(), stores: true });

  // Each band stands at its distance from the top on the shorter paper, and spreads on the longer.
  const bands: [number, Shape[]][] = [
    [
      0,
      [...rule(1, 'start', half - 6, 5), fitted(start, { x: half, y: 1, width: half, height: 28 })],
    ],
    [31, [...rule(2, 'sow', width, 2), ...beforeAndAfter(EXAMPLES.sow, width)]],
    [76, [...rule(3, 'capture', width, 2), ...beforeAndAfter(EXAMPLES.capture, width)]],
    [121, [...rule(4, 'lap', width, 2), ...beforeAndAfter(EXAMPLES.lap, width)]],
    [166, [...exception(5, 'grand-slam'), moved({ x: half, y: 0 }, exception(6, 'feed'))]],
    [215, rule(7, 'end', width, 3)],
  ];
  const spread = (height - TITLE_HEIGHT) / 243;
  return titledSheet(portrait(paper), 'rule-card-title', t, [
    ...bands.map(([top, shapes]) => moved({ x: 0, y: TITLE_HEIGHT + top * spread }, shapes)),
    ...caption(t('rule-card-key'), { x: 0, y: height - 4, width }, { ...SMALL, align: 'middle' }),
  ]);
}
