import type { Drawing, Picture, Point, Shape } from '../../../../../board/model/drawing/drawing.ts';
import { circle, rect } from '../../../../../board/model/drawing/shapes.ts';
import type { Apparatus, Holder } from '../../../../../exercises/model/hands/apparatus.ts';
import { FINGERTIP, type LaidHolder } from '../../../../../exercises/model/hands/layout.ts';
import { heapOf, houseToFill } from '../../../../../exercises/model/hands/task.ts';
import { range, sum } from '../../../../../shared/lists.ts';
import { phrase } from '../../../../../shared/messages/phrase.ts';
import { heapRules } from '../../heap-bench.ts';

/** As many columns as a row of the board has houses. */
export const MOST_STEPS = 6;

export const stepsUpTo = (steps: number): number[] => range(1, steps);
export const seedsOfStaircase = (steps: number): number => sum(stepsUpTo(steps));

const [TOP, FOOT] = [8, 164];
const PITCH = 46;

/** Tall houses side by side, each filled from its foot, so that the seeds stand as stairs do. */
function layOut({ holders }: Apparatus): LaidHolder[] {
  const left = 205 - (PITCH * (holders.length - 1)) / 2;
  return holders.map((holder, index) => {
    const seeds = range(0, holder.seeds - 1);
    if (holder.is === 'heap') {
      const spots = seeds.map((seed) => ({
        x: 19 + (seed % 3) * 17,
        y: FOOT - 20 - Math.floor(seed / 3) * 19,
        radius: 7.5,
      }));
      return { ...holder, box: { x: 7, y: TOP, width: 58, height: FOOT - TOP }, cells: [], spots };
    }
    const x = left + (index - 1) * PITCH + 1;
    return {
      ...holder,
      box: { x, y: TOP, width: FINGERTIP, height: FOOT - TOP },
      // Only a house is drawn round.
      is: 'frame',
      cells: [],
      spots: seeds.map((seed) => ({
        x: x + FINGERTIP / 2,
        y: FOOT - 17 - seed * 24.5,
        radius: 11,
      })),
      handle: { x, y: FOOT, width: FINGERTIP, height: FINGERTIP },
    };
  });
}

const mechanism = heapRules({ layOut, nameOf: () => undefined });
const column = (seeds = 0): Holder => ({ ...houseToFill(seeds), room: MOST_STEPS });

export const EMPTY_COLUMNS: Apparatus = {
  holders: [heapOf(seedsOfStaircase(MOST_STEPS)), ...stepsUpTo(MOST_STEPS).map(() => column())],
  mechanism,
};

/** A staircase that stays, and as many gold seeds again in the heap. */
export const withTwin = (steps: number): Apparatus => ({
  holders: [
    { ...heapOf(seedsOfStaircase(steps)), kept: 0 },
    ...stepsUpTo(steps).map((step) => ({ ...column(step), kept: step })),
  ],
  mechanism,
});

const CELL = 20;

/** Where the gold twin is: nowhere, hanging upside down over the staircase, or fitted onto it. */
type Twin = 'none' | 'above' | 'fitted';

/** A column of the staircase or of its twin, from one row to another, counted from the foot. */
interface Stack {
  readonly step: number;
  readonly from: number;
  readonly to: number;
  readonly isGold?: boolean;
}

function pictureOf(steps: number, twin: Twin, rows: number, draw: typeof inDots): Picture {
  const lift = twin === 'above' ? 1 : 0;
  const stacks = stepsUpTo(steps).flatMap((step): Stack[] => [
    { step, from: 1, to: step },
    ...(twin === 'none'
      ? []
      : [{ step, from: step + 1 + lift, to: steps + 1 + lift, isGold: true }]),
  ]);
  const height = rows * CELL;
  return { width: steps * CELL, height, shapes: stacks.flatMap((stack) => draw(stack, height)) };
}

const spotsOf = ({ step, from, to }: Stack, foot: number): Point[] =>
  range(from, to).map((row) => ({ x: (step - 0.5) * CELL, y: foot - (row - 0.5) * CELL }));

/** In the tray a seed is too small to be seen as one. */
const inDots = (stack: Stack, foot: number): Shape[] =>
  spotsOf(stack, foot).map((spot) => circle(spot, 9, stack.isGold ? 'fresh-seed' : 'solid'));

function inSeeds(stack: Stack, foot: number): Shape[] {
  const { step, from, to, isGold } = stack;
  const size = { width: CELL, height: (to - from + 1) * CELL };
  return [
    rect({ x: (step - 1) * CELL, y: foot - to * CELL, ...size, round: 5 }, 'panel'),
    ...spotsOf(stack, foot).map((spot) => circle(spot, 7.5, isGold ? 'fresh-seed' : 'seed')),
  ];
}

/** As tall as so many rows, so that all the finds of a tray are to one scale. */
export const staircasePicture = (steps: number, twin: Twin, rows: number): Picture =>
  pictureOf(steps, twin, rows, inDots);

/** With room for its twin to hang over it, so that it keeps its size as the twin comes down. */
export const staircaseFigure = (steps: number, twin: Twin): Drawing => ({
  ...pictureOf(steps, twin, steps + 2, inSeeds),
  label: phrase('staircases-figure', { steps, twin }),
});
