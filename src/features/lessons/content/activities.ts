import * as v from 'valibot';
import { MODES } from '../../../exercises/model/showing.ts';
import { LEVELS } from '../../../exercises/model/skills.ts';
import { type PresetId, PRESETS } from '../../../rules/index.ts';

const Guide = v.strictObject({
  type: v.literal('guide'),
  position: v.string(),
  played: v.optional(v.string()),
  house: v.string(),
  mode: v.picklist(MODES),
  until: v.optional(v.picklist(['landing', 'capture', 'end'])),
  rules: v.optional(v.picklist(Object.keys(PRESETS) as PresetId[])),
  /** Lets the learner switch between the three modes. */
  modes: v.optional(v.boolean()),
  /** Also gives the board after the move as a picture. */
  after: v.optional(v.boolean()),
});

const Questions = v.strictObject({
  kind: v.string(),
  level: v.picklist(LEVELS),
  times: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 1),
});

/** An activity as content/ writes it: data with no words and no answers. */
export const ActivitySchema = v.variant('type', [
  Guide,
  v.strictObject({ type: v.literal('puzzle'), puzzle: v.string() }),
  v.strictObject({
    type: v.literal('questions'),
    ask: v.pipe(v.array(Questions), v.nonEmpty()),
  }),
]);

export type ActivityData = v.InferOutput<typeof ActivitySchema>;
