import type { Picture } from '../../../../board/model/drawing/drawing.ts';
import { moved, ORIGIN, turned } from '../../../../board/model/drawing/placing.ts';
import { line } from '../../../../board/model/drawing/shapes.ts';
import { itemAt, range } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { landscape, MARGIN, type Paper, portrait, roomOn, type Sheet, sheet } from '../paper.ts';
import { SCISSORS } from '../pictures/things.ts';
import type { PageRoom } from './pages.ts';

/** `half` puts two pages side by side on one sheet. Addresses hold these ids. */
export const LAYOUTS = ['full', 'half'] as const;

export interface Stationery {
  readonly layout: (typeof LAYOUTS)[number];
  readonly paper: Paper;
}

export function roomFor({ layout, paper }: Stationery): PageRoom {
  if (layout === 'full') return { ...roomOn(portrait(paper)), size: 3.9, zoom: 1 };
  const { width, height } = roomOn(landscape(paper));
  return { width: (width - MARGIN) / 2, height, size: 3.5, zoom: 0.82 };
}

/** An odd number of pages is printed twice over, so that no half is blank and no version is short. */
function sideBySide(pages: Picture[], paper: Paper): Sheet[] {
  const all = pages.length % 2 ? [...pages, ...pages] : pages;
  const { width, height } = roomOn(landscape(paper));
  return range(0, all.length / 2 - 1).map((pair) =>
    sheet(landscape(paper), phrase('worksheet-title'), [
      ...itemAt(all, 2 * pair).shapes,
      turned({ x: width / 2, y: 5 }, 90, [moved(ORIGIN, SCISSORS, 0.6)]),
      line({ x: width / 2, y: 11 }, { x: width / 2, y: height - 0.3 }, 'cut'),
      moved({ x: (width + MARGIN) / 2, y: 0 }, itemAt(all, 2 * pair + 1).shapes),
    ]),
  );
}

export const laidOut = (pages: Picture[], { layout, paper }: Stationery): Sheet[] =>
  layout === 'half'
    ? sideBySide(pages, paper)
    : pages.map((page) => sheet(portrait(paper), phrase('worksheet-title'), page.shapes));
