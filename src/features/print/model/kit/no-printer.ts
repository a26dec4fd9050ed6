import type { Shape } from '../../../../board/model/drawing/drawing.ts';
import { fitted, moved } from '../../../../board/model/drawing/placing.ts';
import { rect } from '../../../../board/model/drawing/shapes.ts';
import { entriesOf } from '../../../../shared/lists.ts';
import type { Translate } from '../../../../shared/messages/phrase.ts';
import { BODY, HEADING, TITLE_HEIGHT, titledSheet } from '../furniture.ts';
import { caption, paragraph } from '../lettering.ts';
import { type Paper, portrait, roomOn, type Sheet } from '../paper.ts';
import { COUNTERS } from '../pictures/counters.ts';
import { IN_CHALK, IN_THE_GROUND, ON_CARDBOARD } from '../pictures/places.ts';
import { WARNING } from '../pictures/things.ts';

const WAYS = { cardboard: ON_CARDBOARD, chalk: IN_CHALK, ground: IN_THE_GROUND };
const SEEDS_HEIGHT = 48;
const SAFETY_HEIGHT = 39;

function goodSeeds(width: number, t: Translate): Shape[] {
  const counters = entriesOf(COUNTERS);
  const column = width / counters.length;
  return [
    ...caption(t('no-printer-seeds'), { x: 0, y: 0, width }, HEADING),
    ...paragraph(t('no-printer-seeds-how'), { x: 0, y: 7, width, height: 10.5 }, BODY),
    ...counters.flatMap(([name, shapes], index) => [
      moved({ x: (index + 0.5) * column, y: 29 }, shapes),
      ...caption(
        t(`no-printer-${name}`),
        { x: index * column, y: 38.5, width: column },
        { size: 3.5, align: 'middle' },
      ),
    ]),
  ];
}

const safety = (width: number, t: Translate): Shape[] => [
  rect({ x: 0.5, y: 0, width: width - 1, height: SAFETY_HEIGHT - 0.5, round: 3 }, 'accent'),
  moved({ x: 11, y: SAFETY_HEIGHT / 2 }, WARNING),
  ...(['choking', 'beans', 'boxes'] as const).flatMap((risk, index) => {
    const box = { x: 22, y: 2.5 + index * 11.5, width: width - 26, height: 10.5 };
    return paragraph(t(`no-printer-${risk}`), box, { size: 3.7 });
  }),
];

export function noPrinterSheet(paper: Paper, t: Translate): Sheet {
  const { width, height } = roomOn(portrait(paper));
  const band = (height - TITLE_HEIGHT - SEEDS_HEIGHT - SAFETY_HEIGHT) / 3;
  const words = { x: 100, width: width - 100 };
  const ways = entriesOf(WAYS).map(([way, picture], index) =>
    moved({ x: 0, y: TITLE_HEIGHT + index * band }, [
      fitted(picture, { x: 0, y: 0, width: 95, height: band - 3 }),
      ...caption(t(`no-printer-${way}`), { ...words, y: 6 }, HEADING),
      ...paragraph(
        t(`no-printer-${way}-how`),
        { ...words, y: 14, height: band - 16 },
        { size: 4.4 },
      ),
    ]),
  );
  return titledSheet(portrait(paper), 'no-printer-title', t, [
    ...ways,
    moved({ x: 0, y: height - SAFETY_HEIGHT - SEEDS_HEIGHT }, goodSeeds(width, t)),
    moved({ x: 0, y: height - SAFETY_HEIGHT }, safety(width, t)),
  ]);
}
