import { range } from '../../../shared/lists.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import type { Drawing, Shape } from '../drawing/drawing.ts';
import { path, rect, text } from '../drawing/shapes.ts';

interface Tower {
  readonly blocks: number;
  /** Dark, under an arrow. */
  readonly wanted?: boolean;
  readonly caption?: string;
}

const BLOCK = 11;
const GROUND = 90;

/** Towers of blocks, which show what “most”, “fewest” or “in order” asks for without a word. */
export function stairs(towers: readonly Tower[], label: Phrase): Drawing {
  const shapes = towers.flatMap(({ blocks, wanted, caption }, index): Shape[] => {
    const x = 160 + (index - (towers.length - 1) / 2) * 52;
    const top = GROUND - blocks * BLOCK;
    return [
      ...range(1, blocks).map((block) =>
        rect(
          { x: x - 18, y: GROUND - block * BLOCK, width: 36, height: BLOCK - 1, round: 2 },
          wanted ? 'solid' : 'panel',
        ),
      ),
      ...(wanted ? [path(`M${x} ${top - 4}l-11 -10h6v-8h10v8h6z`, 'solid')] : []),
      ...(caption ? [text({ x, y: top - 6, size: 20, bold: true, text: caption }, 'accent')] : []),
    ];
  });
  return { width: 320, height: GROUND + 2, label, shapes };
}
