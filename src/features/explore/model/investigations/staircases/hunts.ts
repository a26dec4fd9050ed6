import { arranged } from '../../../../../exercises/model/hands/apparatus.ts';
import { addedUp, times } from '../../../../../exercises/model/hands/task.ts';
import { itemAt, range, sum } from '../../../../../shared/lists.ts';
import { phrase } from '../../../../../shared/messages/phrase.ts';
import { workedOn } from '../../heap-bench.ts';
import type { Bench, Find, Hunt, Offer } from '../../investigation.ts';
import {
  EMPTY_COLUMNS,
  MOST_STEPS,
  seedsOfStaircase,
  staircasePicture,
  stepsUpTo,
  withTwin,
} from './columns.ts';

const staircaseOf = (steps: number): Find => ({
  id: String(steps),
  text: String(seedsOfStaircase(steps)),
  name: phrase('staircases-name', { steps, seeds: seedsOfStaircase(steps) }),
  picture: staircasePicture(steps, 'none', MOST_STEPS),
  taps: stepsUpTo(steps).flatMap((step) => times(step, step)),
  hint: phrase('staircases-hint', { steps }),
});

/** A staircase may stand anywhere, and go down as well as up. */
function offerStaircase(bench: Bench): Offer {
  const used = stepsUpTo(MOST_STEPS).filter((column) => itemAt(bench, column) > 0);
  if (used.length === 0) return { show: [{ say: phrase('staircases-untouched') }] };
  const columns = range(itemAt(used, 0), itemAt(used, -1));
  const strayIn = (order: number[]): number | undefined =>
    order.find((column, step) => bench[column] !== step + 1);
  const stray = strayIn(columns);
  if (stray !== undefined && strayIn([...columns].reverse()) !== undefined) {
    const say = phrase('staircases-stray', { needs: columns.indexOf(stray) + 1 });
    const apparatus = { ...arranged(EMPTY_COLUMNS, bench), ringed: [stray] };
    return { show: [{ say, scene: { apparatus } }] };
  }
  const steps = columns.length;
  const say = phrase('staircases-made', { steps, seeds: seedsOfStaircase(steps) });
  return { find: String(steps), show: [{ say }] };
}

export const building = (): Hunt => ({
  id: 'stairs',
  task: phrase('staircases-task'),
  cue: phrase('staircases-cue'),
  ...workedOn(EMPTY_COLUMNS),
  scene: (bench) => ({
    apparatus: arranged(EMPTY_COLUMNS, bench),
    sentence: sum(bench.slice(1)) > 0 ? addedUp(bench.slice(1)) : undefined,
  }),
  offer: offerStaircase,
  buildsOn: true,
  shelves: [{ finds: stepsUpTo(MOST_STEPS).map(staircaseOf) }],
  done: phrase('staircases-done'),
});

/** The staircases whose rectangles take few enough taps. */
const DOUBLED = [2, 3, 4];

const keyOf = (steps: number): string => `steps-${steps}`;
const startOf = (steps: number): Bench => workedOn(withTwin(steps)).start;
const stepsOn = (bench: Bench): number => bench.length - 1;

function rectangleOf(steps: number): Find {
  const seeds = seedsOfStaircase(steps);
  return {
    id: String(steps),
    text: `${seeds} + ${seeds}`,
    picture: staircasePicture(steps, 'fitted', Math.max(...DOUBLED) + 1),
    taps: [keyOf(steps), ...stepsUpTo(steps).flatMap((step) => times(steps + 1 - step, step))],
    hint: phrase('staircases-twin-hint', { steps, tall: steps + 1 }),
  };
}

function offerRectangle(bench: Bench): Offer {
  const [left = 0, ...columns] = bench;
  const [steps, tall] = [columns.length, Math.max(...columns)];
  if (left > 0) return { show: [{ say: phrase('staircases-twin-left', { left }) }] };
  if (columns.every((seeds) => seeds === tall)) {
    const say = phrase('staircases-twin-made', { steps, tall, seeds: sum(columns) });
    return { find: String(steps), show: [{ say }] };
  }
  const ringed = [tall, Math.min(...columns)].map((seeds) => columns.indexOf(seeds) + 1);
  const apparatus = { ...arranged(withTwin(steps), bench), ringed };
  return { show: [{ say: phrase('staircases-twin-uneven'), scene: { apparatus } }] };
}

export const doubling = (): Hunt => ({
  id: 'rectangles',
  task: phrase('staircases-twin-task'),
  cue: phrase('staircases-twin-cue'),
  start: startOf(itemAt(DOUBLED, 0)),
  keys: DOUBLED.map((steps) => ({
    tap: keyOf(steps),
    label: phrase('staircases-steps', { steps }),
  })),
  keyInUse: (bench) => keyOf(stepsOn(bench)),
  scene(bench) {
    const isBegun = bench[0] !== seedsOfStaircase(stepsOn(bench));
    const sentence = isBegun ? addedUp(bench.slice(1)) : undefined;
    return { apparatus: arranged(withTwin(stepsOn(bench)), bench), sentence };
  },
  tap(bench, tap) {
    const steps = DOUBLED.find((one) => keyOf(one) === tap);
    return steps ? startOf(steps) : workedOn(withTwin(stepsOn(bench))).tap(bench, tap);
  },
  offer: offerRectangle,
  buildsOn: true,
  shelves: [{ finds: DOUBLED.map(rectangleOf) }],
  done: phrase('staircases-twin-done'),
});
