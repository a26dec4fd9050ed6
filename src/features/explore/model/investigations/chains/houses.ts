import type { Point, Shape } from '../../../../../board/model/drawing/drawing.ts';
import { rect, text } from '../../../../../board/model/drawing/shapes.ts';
import { houseShape } from '../../../../../board/model/house.ts';
import { addedUp } from '../../../../../exercises/model/hands/task.ts';
import type { Scene } from '../../../../../exercises/model/showing.ts';
import { sum } from '../../../../../shared/lists.ts';
import { phrase } from '../../../../../shared/messages/phrase.ts';
import type { Captures } from '../../far-row.ts';

const WIDTH = 320;
const LARGEST_HOUSE = 56;
const GAP = 10;
const CAPTION = 30;

export const written = (chain: Captures): string => chain.join('+');

/** Gold marks the odd houses: a 3, or a seed that is left over. */
function inLine(chain: Captures, caption: string, { x, y }: Point, pitch: number): Shape[] {
  const width = chain.length * pitch;
  return [
    rect({ x: x - 2, y, width: width + 4, height: pitch + 4, round: pitch / 2 }, 'panel'),
    ...chain.map((seeds, house) => {
      const middle = { x: x + (house + 0.5) * pitch, y: y + 2 + pitch / 2 };
      return houseShape(middle, pitch / 2 - 1, seeds, seeds % 2 ? seeds : 0);
    }),
    text({ x: x + width / 2, y: y + pitch + 21, size: 17, bold: true, text: caption }),
  ];
}

/** Lines of chains in seeds, as large as the longest line allows. */
export function inHouses(lines: readonly (readonly Captures[])[], captionOf = written): Scene {
  const housesIn = (chains: readonly Captures[]): number => sum(chains.map(({ length }) => length));
  const fits = lines.map((line) => (WIDTH - line.length * GAP) / housesIn(line));
  const pitch = Math.min(LARGEST_HOUSE, ...fits);
  const step = pitch + CAPTION;
  const widthOf = (chains: readonly Captures[]): number =>
    housesIn(chains) * pitch + chains.length * GAP;
  const shapes = lines.flatMap((line, row) =>
    line.flatMap((chain, at) => {
      const x = (WIDTH - widthOf(line) + GAP) / 2 + widthOf(line.slice(0, at));
      return inLine(chain, captionOf(chain), { x, y: row * step + 2 }, pitch);
    }),
  );
  const label = phrase('chains-figure', { sums: lines.flat().map(addedUp).join(', ') });
  return { figure: { width: WIDTH, height: lines.length * step, label, shapes } };
}
