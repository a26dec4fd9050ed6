import * as v from 'valibot';

const from1To = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

const option = v.optional(v.boolean());

const RACE = {
  rival: from1To(5),
  flag: from1To(48),
  turns: from1To(6),
  positions: v.pipe(v.array(v.string()), v.minLength(2)),
};

/** A lesson's game as content/ writes it. `ShortGame` says what each field means. */
export const GameSchema = v.variant('goal', [
  v.strictObject({ goal: v.literal('take'), ...RACE, numerals: option, equal: option }),
  v.strictObject({
    goal: v.literal('star'),
    ...RACE,
    stars: v.optional(from1To(4)),
    passing: option,
  }),
  v.strictObject({ goal: v.literal('capture'), ...RACE, risks: option }),
]);
