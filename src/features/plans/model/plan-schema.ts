import * as v from 'valibot';
import { ALL_SEEDS, HOUSES, SIDES } from '../../../rules/index.ts';
import { EXTRAS } from './materials.ts';

/** The rules that a plan can repeat for a teacher who comes to it first. */
const REMINDERS = ['sow', 'capture', 'chain', 'stuck'] as const;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const seeds = whole(0, ALL_SEEDS);

const exampleSchema = v.union(
  [
    v.strictObject({ on: v.string(), move: v.string() }),
    v.strictObject({ on: v.string(), houses: v.pipe(v.string(), v.nonEmpty()) }),
    v.strictObject({ on: v.string(), store: v.picklist(SIDES) }),
    v.strictObject({ share: seeds, among: whole(1, HOUSES.length) }),
    v.strictObject({ seeds }),
  ],
  'Expected { on, move }, { on, houses }, { on, store }, { share, among } or { seeds }',
);

/** The shape of a plan.yaml. */
export const planSchema = v.strictObject({
  curriculum: v.optional(v.record(v.string(), v.array(v.string())), {}),
  extras: v.optional(v.record(v.picklist(EXTRAS), whole(1, ALL_SEEDS)), {}),
  reminders: v.optional(v.array(v.picklist(REMINDERS)), []),
  /** Hidden when the class is to count, so that Show the class doesn't give the answers away. */
  numerals: v.optional(v.picklist(['shown', 'hidden']), 'shown'),
  positions: v.record(v.string(), v.string()),
  examples: v.record(v.string(), exampleSchema),
});

export type Example = v.InferOutput<typeof exampleSchema>;

export type PlanData = v.InferOutput<typeof planSchema>;
