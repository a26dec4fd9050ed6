import type { Drawing, Shape } from '../../../../../board/model/drawing/drawing.ts';
import { circle, text } from '../../../../../board/model/drawing/shapes.ts';
import type { Apparatus } from '../../../../../exercises/model/hands/apparatus.ts';
import { FINGERTIP, inBowl, type LaidHolder } from '../../../../../exercises/model/hands/layout.ts';
import { heapOf, houseToFill } from '../../../../../exercises/model/hands/task.ts';
import { digitAt } from '../../../../../exercises/model/worth/digits.ts';
import { range } from '../../../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../../../shared/messages/phrase.ts';
import { heapRules } from '../../heap-bench.ts';

export const SEEDS = 3;
export const WORTHS = [100, 10, 1];

const HOUSE = 88;
const TOP = 58;

/** The heap stands at the left, so that the houses read as a number does. */
function layOut({ holders }: Apparatus): LaidHolder[] {
  return holders.map((holder, index) => {
    if (holder.is === 'heap') {
      const spots = range(1, holder.seeds).map((seed) => ({
        x: 35,
        y: 170 - seed * 34,
        radius: 13,
      }));
      return { ...holder, box: { x: 10, y: 42, width: 50, height: 120 }, cells: [], spots };
    }
    const x = 20 + index * (HOUSE + 4);
    const box = { x: x - HOUSE / 2, y: TOP, width: HOUSE, height: HOUSE };
    return {
      ...holder,
      box,
      cells: [],
      spots: inBowl(holder.seeds, box),
      label: { x, y: TOP - 24 },
      handle: { x: x - 28, y: TOP + HOUSE + 2, width: FINGERTIP + 12, height: FINGERTIP + 12 },
    };
  });
}

export const HOUSES: Apparatus = {
  holders: [heapOf(SEEDS), ...WORTHS.map((worth) => ({ ...houseToFill(), worth }))],
  mechanism: heapRules({
    layOut,
    nameOf({ holders }, place) {
      const { seeds = 0, worth } = holders[place] ?? {};
      return worth ? phrase('worth-house', { seeds, worth }) : undefined;
    },
  }),
};

const SMALL = { width: 82, height: 52, house: 23 };

/** A number in three small houses, with its digits under them. */
const inSmall = (number: number, x: number, y: number, isGold: boolean): Shape[] => [
  ...WORTHS.flatMap((worth, house) => {
    const [middle, seeds] = [x + 18 + house * SMALL.house, digitAt(number, worth)];
    // Round the middle, where a house this small has most room for them.
    const spread = seeds > 1 ? 5 : 0;
    const spots = range(1, seeds).map((seed) => ({
      x: middle + spread * Math.sin((2 * Math.PI * seed) / seeds),
      y: y + 14 - spread * Math.cos((2 * Math.PI * seed) / seeds),
    }));
    return [
      circle({ x: middle, y: y + 14 }, 11.5, 'wood'),
      ...spots.map((spot) => circle(spot, 4.2, isGold ? 'fresh-seed' : 'seed')),
    ];
  }),
  text({ x: x + SMALL.width / 2, y: y + 45, size: 19, bold: true, text: String(number) }),
];

/** The first so many of some rows of numbers, in seeds. One row may be gold. */
export function inSmallHouses(
  rows: readonly (readonly number[])[],
  label: Phrase,
  shown = rows.length,
  gold?: number,
): Drawing {
  const shapes = rows
    .slice(0, shown)
    .flatMap((numbers, row) =>
      numbers.flatMap((number, at) =>
        inSmall(number, at * SMALL.width, row * SMALL.height + 2, row === gold),
      ),
    );
  return { width: 4 * SMALL.width, height: rows.length * SMALL.height, label, shapes };
}
