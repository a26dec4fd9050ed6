import type { Picture, Shape, Size } from '../../../../board/model/drawing/drawing.ts';
import { moved } from '../../../../board/model/drawing/placing.ts';
import { line, rect } from '../../../../board/model/drawing/shapes.ts';
import { itemAt, sum } from '../../../../shared/lists.ts';
import type { Translate } from '../../../../shared/messages/phrase.ts';
import { nameAndDate, SMALL, zigzag } from '../furniture.ts';
import { caption, sign, widthOf } from '../lettering.ts';
import { cellOf, type Measure } from './cell.ts';
import { rowsBeside } from './first-edition-rows.ts';
import { markOf, titleOf } from './naming.ts';
import { editionOf } from './questions.ts';
import { type CellRow, GUTTER, rowsOf } from './rows.ts';
import { eachAlone, sharingBoards } from './shared-boards.ts';
import { paginate, stack } from './stacking.ts';
import type { QuestionChoices, Version } from './version.ts';

/** The room on a page, and the smallest that its words and pictures may be. */
export interface PageRoom extends Size, Measure {}

/** Questions are drawn as large as they can be without costing a page. */
const ENLARGEMENTS = [1.6, 1.4, 1.25, 1.12];
const LARGEST_WORDS = 1.25;
/** The heights, in millimetres, that are tried for pictures that stand beside their words. */
const HEIGHTS_BESIDE = [42, 39, 36, 34, 32, 30];
const HEAD_HEIGHT = 23;
const FOOT_HEIGHT = 5;
const BANNER_HEIGHT = 5.5;
const WIDEST_GAP = 24;

/** A zigzag across the page, with any words in its middle. */
function banner(words: string, y: number, width: number): Shape[] {
  if (!words) return [zigzag({ x: 0.2, y }, width - 0.4)];
  const taken = Math.min(widthOf(words, SMALL) + 4, width - 20);
  const side = (width - taken) / 2;
  return [
    zigzag({ x: 0.2, y }, side - 0.2),
    ...caption(words, { x: side, y: y - 2, width: taken }, { ...SMALL, align: 'middle' }),
    zigzag({ x: side + taken, y }, side - 0.2),
  ];
}

export const onPages = (rows: CellRow[], { height }: PageRoom): CellRow[][] =>
  paginate(rows, height - HEAD_HEIGHT - FOOT_HEIGHT, GUTTER);

/** A version's rows, page by page. Questions from the level above come last, and are announced. */
export function rowsByPage(
  { exercises }: Version,
  choices: QuestionChoices,
  room: PageRoom,
  t: Translate,
): CellRow[][] {
  // Sharing changes the houses that a question ignores, and edition 1's boards stay as they were.
  const clusters = editionOf(choices) === 1 ? eachAlone(exercises) : sharingBoards(exercises);
  const [usual = [], harder = []] = [false, true].map((isHarder) => {
    const cells = clusters
      .filter((cluster) => itemAt(cluster.exercises, 0).level > choices.level === isHarder)
      .map((cluster) => cellOf(cluster, room, t));
    return rowsOf(cells, room.width, room);
  });
  const shapes = banner(t('worksheet-harder'), 1.5, room.width);
  const announced = harder.map((row, index) =>
    index ? row : { ...row, ...stack([{ ...row, height: BANNER_HEIGHT, shapes }, row], 0) },
  );
  return onPages([...usual, ...announced], room);
}

/** Spare room is shared among the rows, with a thin line between each and the next. */
function spread(rows: CellRow[], { width, height }: Size): Picture {
  const spare = height - HEAD_HEIGHT - FOOT_HEIGHT - sum(rows.map((row) => row.height));
  const gap = Math.max(GUTTER, Math.min(WIDEST_GAP, spare / rows.length));
  const y = -Math.min(gap / 2, 3);
  const rule = line({ x: 0.2, y }, { x: width - 0.2, y }, 'faint');
  return stack(
    rows.map((row, index) => (index ? { ...row, shapes: [rule, ...row.shapes] } : row)),
    gap,
  );
}

/** All on one page with their words beside their pictures, if they fit so. */
function onePageBeside(
  { exercises }: Version,
  room: PageRoom,
  t: Translate,
): CellRow[][] | undefined {
  for (const tallest of HEIGHTS_BESIDE) {
    const pages = onPages(rowsBeside(exercises, room, tallest, t), room);
    if (pages.length === 1) return pages;
  }
  return undefined;
}

/** The rows as large as they can be on so many pages. */
export function enlarged(
  tightest: CellRow[][],
  room: PageRoom,
  rowsIn: (room: PageRoom) => CellRow[][],
): CellRow[][] {
  for (const by of ENLARGEMENTS) {
    const size = room.size * Math.min(by, LARGEST_WORDS);
    const pages = rowsIn({ ...room, size, zoom: room.zoom * by });
    if (pages.length <= tightest.length) return pages;
  }
  return tightest;
}

function largest(...[version, choices, room, t]: Parameters<typeof rowsByPage>): CellRow[][] {
  const tightest = rowsByPage(version, choices, room, t);
  const beside = editionOf(choices) === 1 && tightest.length > 1 && onePageBeside(version, room, t);
  return beside || enlarged(tightest, room, (larger) => rowsByPage(version, choices, larger, t));
}

/** What stands above and below the questions on each of a worksheet's pages. */
interface Labels {
  readonly title: string;
  readonly mark: string;
  /** The version's letter, where there are versions. */
  readonly name?: string;
  foot(place: { page: number; pages: number }): string;
}

export function labelledPages(
  rowsOfPages: CellRow[][],
  { title, mark, name, foot }: Labels,
  room: PageRoom,
  t: Translate,
): Picture[] {
  const { width, height } = room;
  const markWidth = widthOf(mark, SMALL) + 0.1;
  const titleWidth = width - markWidth - (name ? 15 : 4);
  const letter = name
    ? [
        rect({ x: width - 9.5, y: 0.5, width: 9, height: 9, round: 2 }, 'accent'),
        sign(name, width - 5, 5, { size: 6.5, bold: true }),
      ]
    : [];
  return rowsOfPages.map((rows, index, { length: pages }) => {
    const credit = `${t('paper-credit')} · ${foot({ page: index + 1, pages })}`;
    // Questions speak of "your row", and on paper nobody sits at the board.
    const hasBoard = rows.some(({ cells }) => cells.some((cell) => cell.hasBoard));
    const shapes = [
      ...caption(title, { x: 0, y: 0, width: titleWidth }, { size: 6.5, bold: true }),
      ...caption(mark, { x: titleWidth + 3.5, y: 3, width: markWidth }, SMALL),
      ...letter,
      ...nameAndDate(11, width, t),
      ...banner(hasBoard ? t('worksheet-your-side') : '', 19.6, width),
      moved({ x: 0, y: HEAD_HEIGHT }, spread(rows, room).shapes),
      ...caption(credit, { x: 0, y: height - 4, width }, SMALL),
    ];
    return { width, height, shapes };
  });
}

export function pagesOf(...[version, choices, room, t]: Parameters<typeof rowsByPage>): Picture[] {
  const { name } = version;
  const { skills, level, set } = choices;
  const labels: Labels = {
    title: titleOf(skills, t),
    mark: markOf(choices),
    name,
    // The set is a name, so its digits are not grouped.
    foot: (place) => t('worksheet-foot', { level, set: String(set), name, ...place }),
  };
  return labelledPages(largest(version, choices, room, t), labels, room, t);
}
