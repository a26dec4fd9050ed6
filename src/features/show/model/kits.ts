// The apparatus of the number lessons, with no question to answer.
import {
  afterTap,
  type Apparatus,
  heldIn,
  type Holder,
  obstacleTo,
} from '../../../exercises/model/hands/apparatus.ts';
import { rowToScoop } from '../../../exercises/model/hands/scoops.ts';
import { heapOf, houseToFill, times } from '../../../exercises/model/hands/task.ts';
import type { Range } from '../../../exercises/model/kind.ts';
import { WORTHS } from '../../../exercises/model/worth/houses.ts';
import { range } from '../../../shared/lists.ts';

export const KIT_NAMES = ['split', 'deal', 'groups', 'pairs', 'frames', 'worths'] as const;

export type KitName = (typeof KIT_NAMES)[number];

/** What the handles of the houses worth 100, 10 and 1 do. */
export const HANDLES = ['lay', 'pack', 'unpack'] as const;

export interface KitSettings {
  /** How many the heap starts with. */
  readonly seeds: number;
  /** The houses that are dealt to, or the seeds in a group. */
  readonly size: number;
  readonly handles: (typeof HANDLES)[number];
}

export interface Kit extends KitSettings {
  readonly name: KitName;
  readonly apparatus: Apparatus;
}

interface Design {
  readonly usual: Partial<KitSettings>;
  readonly ranges: Partial<Record<'seeds' | 'size', Range>>;
  setOut(settings: KitSettings): Apparatus;
}

const frame = (room: number, bundle = 1): Holder => ({
  is: 'frame',
  to: 'fill',
  seeds: 0,
  room,
  bundle,
});

const fromHeap = (seeds: number, ...others: Holder[]): Apparatus => ({
  holders: [heapOf(seeds), ...others],
});

function worthHouse(worth: number, handles: KitSettings['handles']): Holder {
  // A digit, and a ten that has been unpacked.
  const house = { is: 'house', seeds: 0, worth, room: 19 } as const;
  if (handles === 'lay') return { ...house, to: 'fill' };
  return worth < 100 ? { ...house, swap: handles } : house;
}

const DESIGNS: Record<KitName, Design> = {
  split: {
    usual: { seeds: 10 },
    ranges: { seeds: [1, 20] },
    setOut: ({ seeds }) => fromHeap(seeds, houseToFill(), houseToFill()),
  },
  deal: {
    usual: { seeds: 12, size: 3 },
    ranges: { seeds: [1, 48], size: [2, 6] },
    setOut: ({ seeds, size }) => fromHeap(seeds, ...times(size, houseToFill())),
  },
  groups: {
    usual: { seeds: 12, size: 3 },
    ranges: { seeds: [1, 48], size: [2, 10] },
    setOut: ({ seeds, size }) => rowToScoop(seeds, size),
  },
  pairs: {
    usual: { seeds: 9, size: 2 },
    ranges: { seeds: [1, 20] },
    setOut: ({ seeds }) => fromHeap(seeds, frame(seeds > 10 ? 20 : 10, 2)),
  },
  frames: {
    usual: { seeds: 20 },
    ranges: {},
    setOut: ({ seeds }) => fromHeap(seeds, frame(10), frame(10)),
  },
  worths: {
    usual: {},
    ranges: {},
    setOut: ({ handles }) => ({
      holders: [100, 10, 1].map((worth) => worthHouse(worth, handles)),
      mechanism: WORTHS,
    }),
  },
};

/** The settings that a teacher may choose a number for, each with those numbers. */
export const rangesOf = (name: KitName): ['seeds' | 'size', number[]][] =>
  (['seeds', 'size'] as const).flatMap((key) => {
    const bounds = DESIGNS[name].ranges[key];
    return bounds ? [[key, range(...bounds)]] : [];
  });

/** As it is first set out. */
export function kitOf(name: KitName, chosen: Partial<KitSettings> = {}): Kit {
  const { usual, setOut } = DESIGNS[name];
  const settings = { seeds: 0, size: 0, handles: 'lay' as const, ...usual, ...chosen };
  return { ...settings, name, apparatus: setOut(settings) };
}

export function holding(kit: Kit, held: readonly number[]): Kit {
  const holders = kit.apparatus.holders.map((one, at) => ({ ...one, seeds: held[at] ?? 0 }));
  return { ...kit, apparatus: { ...kit.apparatus, holders } };
}

/** Another number starts afresh. Other handles leave the seeds where they are. */
export function adjusted(kit: Kit, change: Partial<KitSettings>): Kit {
  const { seeds, size, handles } = kit;
  const fresh = kitOf(kit.name, { seeds, size, handles, ...change });
  return change.handles ? holding(fresh, heldIn(kit.apparatus)) : fresh;
}

/** A lesson's arrow turns round once it has swapped. Here it goes on swapping the same way. */
export const tapped = (kit: Kit, place: number): Kit => ({
  ...kit,
  apparatus: { ...afterTap(kit.apparatus, place), marked: [] },
});

/** The taps that a clicker stands for: a round of dealing, a group, a pair or a seed. */
export function nextTaps({ name, apparatus }: Kit): number[] | undefined {
  if (name === 'split' || name === 'worths') return undefined;
  const [heap = 0, ...shares] = heldIn(apparatus);
  const houses = range(1, shares.length);
  if (name !== 'deal') return houses.filter((house) => !obstacleTo(apparatus, house)).slice(0, 1);
  const fewest = Math.min(...shares);
  const behind = houses.filter((house) => shares[house - 1] === fewest);
  return behind.length <= heap ? behind : [];
}
