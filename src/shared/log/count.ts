import * as v from 'valibot';

/** A whole number from 0, as it is stored. */
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
