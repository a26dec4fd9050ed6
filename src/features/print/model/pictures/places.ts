import type { Picture, Point, Shape } from '../../../../board/model/drawing/drawing.ts';
import { moved, turned } from '../../../../board/model/drawing/placing.ts';
import { circle, path } from '../../../../board/model/drawing/shapes.ts';
import { range } from '../../../../shared/lists.ts';
import { BOY, GIRL } from './children.ts';
import { CHALK, CUP, GRASS, oval, PENCIL, SPOON } from './things.ts';

const SCENE = { width: 96, height: 52 };

/** The houses of a board that lies on the ground, back row first. */
const HOUSE_SPOTS = range(0, 11).map((place) => ({
  x: 21.75 + (place % 6) * 10.5,
  y: 31.5 + Math.floor(place / 6) * 8.5,
}));
const STORES = [10.5, 85.5].map((x) => ({ x, y: 35.7 }));

const fourSeeds = ({ x, y }: Point): Shape[] =>
  [-1.3, 1.3].flatMap((across) =>
    [-0.9, 1.1].map((down) => circle({ x: x + across, y: y + down }, 0.95, 'seed')),
  );

const hollow = ({ x, y }: Point, across: number, down: number): Shape[] => [
  oval({ x, y }, across, down),
  path(
    `M${x - across} ${y}a${across} ${down} 0 0 1 ${2 * across} 0a${across} ${down - 1.5} 0 0 0 ${-2 * across} 0z`,
    'solid',
  ),
];

export const ON_CARDBOARD: Picture = {
  ...SCENE,
  shapes: [
    moved({ x: 30, y: 25 }, GIRL),
    path('M1 47v2.4h94v-2.4', 'panel'),
    path(`M1 49.4${'q1 -4.4 2 0'.repeat(47)}`, 'faint'),
    path('M5 25h86l4 22h-94z', 'panel'),
    ...STORES.map((store) => oval(store, 4.6, 7.5)),
    ...HOUSE_SPOTS.map((house, place) => oval(house, 4.6, 3.1, place > 9 ? 'dashed' : 'line')),
    moved({ x: 53.25, y: 40 }, CUP),
    turned({ x: 48.4, y: 41.4 }, -22, PENCIL),
  ],
};

export const IN_CHALK: Picture = {
  ...SCENE,
  shapes: [
    moved({ x: 62, y: 25 }, BOY),
    path('M1 25h94M1 47h94M14 47l-2 4M38 47l-0.6 4M62 47l0.8 4M86 47l2 4', 'faint'),
    ...STORES.map((store) => oval(store, 4.6, 7.5, 'accent')),
    ...HOUSE_SPOTS.slice(0, 11).map((house) => oval(house, 4.4, 3.1, 'accent')),
    ...HOUSE_SPOTS.slice(0, 6).flatMap(fourSeeds),
    path('M74.25 36.9a4.4 3.1 0 1 0 2.6 5.6', 'accent'),
    turned({ x: 77.4, y: 42.6 }, 105, CHALK),
    circle({ x: 17, y: 10 }, 4),
    ...range(0, 7).map((ray) => turned({ x: 17, y: 10 }, ray * 45, [path('M5.8 0h2.2')])),
  ],
};

export const IN_THE_GROUND: Picture = {
  ...SCENE,
  shapes: [
    moved({ x: 36, y: 25 }, BOY),
    moved({ x: 57, y: 25 }, GIRL),
    path('M1 25.6q12 -1.6 24 -0.6h44q14 -1.2 26 0.8'),
    ...STORES.flatMap((store) => hollow(store, 4.6, 7)),
    ...HOUSE_SPOTS.flatMap((house) => hollow(house, 4.6, 3.5)),
    ...HOUSE_SPOTS.flatMap(({ x, y }) => fourSeeds({ x, y: y + 0.5 })),
    ...[6, 15, 80, 90].map((x) => moved({ x, y: 25 }, GRASS)),
    moved({ x: 6, y: 50 }, GRASS),
    path('M20 50q3 -5 6 -3.4q3 -1.6 6 3.4zM34.5 49.6h0.1M17.5 49.4h0.1M36.5 48.4h0.1', 'panel'),
    turned({ x: 60, y: 48.4 }, 88, SPOON),
  ],
};
