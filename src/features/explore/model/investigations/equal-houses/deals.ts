import type { Drawing, Shape } from '../../../../../board/model/drawing/drawing.ts';
import { circle, rect, text } from '../../../../../board/model/drawing/shapes.ts';
import type {
  Apparatus,
  Holder,
  Mechanism,
} from '../../../../../exercises/model/hands/apparatus.ts';
import { inBowl, type LaidHolder } from '../../../../../exercises/model/hands/layout.ts';
import { HOUSES } from '../../../../../rules/index.ts';
import { range } from '../../../../../shared/lists.ts';
import { phrase } from '../../../../../shared/messages/phrase.ts';
import { heapRules } from '../../heap-bench.ts';

const HOUSE = 53;
const ACROSS = HOUSES.length / 2;

/** The heap lies over a board's twelve houses. An empty house shows its number. */
const layOut = ({ holders }: Apparatus): LaidHolder[] =>
  holders.map((holder, place) => {
    if (place === 0) {
      const spots = range(1, holder.seeds).map((seed) => ({ x: 5 + seed * 26, y: 39, radius: 11 }));
      return { ...holder, box: { x: 9, y: 12, width: 330, height: 54 }, cells: [], spots };
    }
    const x = 8 + ((place - 1) % ACROSS) * (HOUSE + 2.8);
    const y = 80 + Math.floor((place - 1) / ACROSS) * (HOUSE + 8);
    const box = { x, y, width: HOUSE, height: HOUSE };
    const label = holder.seeds ? undefined : { x: x + HOUSE / 2, y: y + HOUSE / 2 };
    const spots = inBowl(holder.seeds, box);
    return { ...holder, box, cells: [], spots, label, worth: place };
  });

const mechanism: Mechanism = {
  ...heapRules({ layOut, nameOf: () => undefined }),
  countAt: (_, houses) => houses,
};

/** A heap after so many rounds of dealing to the first houses, which have rings. */
export function dealt(seeds: number, houses: number, rounds = 0): Apparatus {
  const filled = HOUSES.map((house): Holder => ({
    is: 'house',
    to: 'fill',
    seeds: house < houses ? rounds : 0,
  }));
  return {
    mechanism,
    holders: [{ is: 'heap', seeds: seeds - houses * rounds }, ...filled],
    ringed: range(1, houses),
    last: rounds ? houses : undefined,
  };
}

const PITCH = 20;
const LINE = 30;
const NUMERAL = 32;
const GAP = 8;
/** A figure grows to fill its card, so a short one is given room round it. */
const FEWEST_LINES = 5;

function dealShapes(seeds: number, houses: number, y: number): Shape[] {
  const each = Math.floor(seeds / houses);
  const leftOf = (house: number): number => NUMERAL + house * (each * PITCH + GAP);
  const lying = (count: number, house: number, tone: 'seed' | 'fresh-seed'): Shape[] =>
    range(1, count).map((seed) => circle({ x: leftOf(house) + (seed - 0.5) * PITCH, y }, 8, tone));
  return [
    text({ x: NUMERAL - 8, y: y + 7, size: 20, bold: true, anchor: 'end', text: String(houses) }),
    ...range(0, houses - 1).flatMap((house) => [
      rect(
        { x: leftOf(house) - 1, y: y - 11, width: each * PITCH + 2, height: 22, round: 11 },
        'wood',
      ),
      ...lying(each, house, 'seed'),
    ]),
    ...lying(seeds % houses, houses, 'fresh-seed'),
  ];
}

/** One heap, dealt to a different number of houses on each line. What is left over is gold. */
export function dealsOf(seeds: number, houseCounts: readonly number[]): Drawing {
  const lines = Math.max(FEWEST_LINES, houseCounts.length);
  const top = ((lines - houseCounts.length + 1) * LINE) / 2;
  const sums = houseCounts.map(
    (houses) => `${seeds} = ${seeds - (seeds % houses)} + ${seeds % houses}`,
  );
  return {
    width: NUMERAL + seeds * PITCH + (Math.max(...houseCounts) + 1) * GAP,
    height: lines * LINE,
    label: phrase('equal-houses-figure', { houses: houseCounts.join(', '), sums: sums.join(', ') }),
    shapes: houseCounts.flatMap((houses, line) => dealShapes(seeds, houses, top + line * LINE)),
  };
}
