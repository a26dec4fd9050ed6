import * as v from 'valibot';

/** Milliseconds since 1970, within what a date can hold. */
export const timeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

/** A phone's clock can be wrong, so the order of rows is kept apart from their dates. */
export type Ordered = {
  readonly id: string;
  /** What the device's clock said. */
  readonly at: number;
  /** Above that of every row that was known when this one was made. */
  readonly order: number;
};

export const orderedFields = {
  id: v.pipe(v.string(), v.nonEmpty()),
  at: timeSchema,
  order: v.optional(timeSchema),
};

/** Format 1 had no `order`, and raised `at` instead. */
export const withOrder = <Row extends { at: number; order?: number }>(
  row: Row,
): Row & { order: number } => ({ ...row, order: row.order ?? row.at });

export const inOrder = (a: Ordered, b: Ordered): number =>
  a.order - b.order || (a.id < b.id ? -1 : 1);

/** It follows the clock where it can, so that rows from two devices fall into place. */
export const orderAfter = (rows: readonly Ordered[], now: number): number =>
  Math.max(now, (rows[rows.length - 1]?.order ?? 0) + 1);
