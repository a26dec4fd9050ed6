import { inOrder } from '../../../shared/log/order.ts';
import { type QuestionSet, readSet } from '../../sets/index.ts';
import type { SetRow } from './facts.ts';

export interface KeptSet {
  readonly id: string;
  readonly set: QuestionSet;
  /** When it was last edited, by the device's clock. */
  readonly at: number;
}

/** The last edited comes first. A set from a later copy of the site is passed over. */
export const keptSetsIn = (rows: readonly SetRow[]): KeptSet[] =>
  [...rows]
    .sort((a, b) => inOrder(b, a))
    .flatMap(({ id, code, at }) => {
      const read = readSet(code);
      return read.ok ? [{ id, set: read.value, at }] : [];
    });
