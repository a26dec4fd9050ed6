import type { Picture, Size } from '../../../../board/model/drawing/drawing.ts';
import { moved, ORIGIN, scaleToFit } from '../../../../board/model/drawing/placing.ts';
import { sum } from '../../../../shared/lists.ts';
import { heightOf, type Lettering, paragraph } from '../lettering.ts';

const heightOfStack = (blocks: readonly Picture[], gap: number): number =>
  sum(blocks.map(({ height }) => height)) + gap * Math.max(0, blocks.length - 1);

/** Blocks one under another, each in the middle of the widest, or all against the left. */
export function stack(
  blocks: readonly Picture[],
  gap: number,
  align: 'start' | 'middle' = 'start',
): Picture {
  const width = Math.max(0, ...blocks.map((block) => block.width));
  const shapes = blocks.map((block, index) => {
    const y = sum(blocks.slice(0, index).map(({ height }) => height + gap));
    return moved({ x: align === 'middle' ? (width - block.width) / 2 : 0, y }, block.shapes);
  });
  return { width, height: heightOfStack(blocks, gap), shapes };
}

/** As large as fits in the room. */
export function resized(picture: Picture, room: Size): Picture {
  const scale = scaleToFit(picture, room);
  const shapes = [moved(ORIGIN, picture.shapes, scale)];
  return { width: picture.width * scale, height: picture.height * scale, shapes };
}

/** Words that take as many lines as they need. */
export function wordsBlock(words: string, width: number, style: Lettering): Picture {
  const height = heightOf(words, width, style);
  return { width, height, shapes: paragraph(words, { x: 0, y: 0, width, height }, style) };
}

/** Shares blocks among pages, in order. None is ever split. */
export function paginate(blocks: readonly Picture[], height: number, gap: number): Picture[][] {
  const pages: Picture[][] = [];
  for (const block of blocks) {
    const page = pages[pages.length - 1];
    if (page && heightOfStack([...page, block], gap) <= height) page.push(block);
    else pages.push([block]);
  }
  return pages;
}
